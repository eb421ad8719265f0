import pytest

from summit_widgets.base.page import page
from summit_widgets.teaching import lesson


@pytest.fixture(autouse=True)
def fresh_page():
    """Each test is a new kernel, with nothing remembered."""
    page.cache_clear()
    lesson._kept_prediction.cache_clear()
