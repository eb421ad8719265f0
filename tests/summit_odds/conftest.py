import pytest

from tests.summit_odds.school.office import Office


@pytest.fixture
def office(tmp_path):
    with Office(tmp_path / "class") as office:
        yield office


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request):
    """The address of an empty database, or "" for SQLite."""
    return request.getfixturevalue("new_database")() if request.param == "postgresql" else ""


@pytest.fixture
def any_office(tmp_path, database):
    with Office(tmp_path / "class", database) as office:
        yield office
