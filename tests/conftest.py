import os
from pathlib import Path

import pytest
from hypothesis import settings

import treespeak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def data():
    """The folder of treebanks and official task files."""
    folder = Path(os.environ.get("TREESPEAK_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("set TREESPEAK_DATA to the folder of official data")
    return folder


@pytest.fixture(scope="session")
def english():
    return treespeak.load("en")
