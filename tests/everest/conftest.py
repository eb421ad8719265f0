import pytest

from summit_widgets.base.page import page


@pytest.fixture(autouse=True)
def own_cache_and_page(monkeypatch, tmp_path):
    monkeypatch.setenv("SUMMIT_ODDS_CACHE", str(tmp_path / "cache"))
    page.cache_clear()
