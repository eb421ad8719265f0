import pytest

from tests.summit_odds.school.office import Office


@pytest.fixture
def office(tmp_path):
    with Office(tmp_path / "class") as office:
        yield office
