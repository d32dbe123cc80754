from pathlib import Path

import pytest
from hypothesis import settings

import treespeak
from treespeak.data.locate import data_folder, how_to_get

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of treebanks and official task files."""
    if not data_folder().is_dir():
        pytest.skip("there is no data folder; see docs/data.md")
    return data_folder()


@pytest.fixture(scope="session")
def english():
    return treespeak.load("en")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A user fetches only some of the data, so a test that lacks one of its files is skipped."""
    try:
        return (yield)
    except (FileNotFoundError, treespeak.TreespeakError) as error:
        path = Path(getattr(error, "path", None) or getattr(error, "filename", None) or ".")
        if "data" in item.fixturenames and path.is_relative_to(data_folder()) and not path.exists():
            pytest.skip(f"{path.name}: {how_to_get(path.relative_to(data_folder()).as_posix())}")
        raise
