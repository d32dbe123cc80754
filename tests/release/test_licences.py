import re
import tomllib
from pathlib import Path

from treespeak.languages import FOLDERS, morphology_for
from treespeak.neural.model.catalogue import all_folders
from treespeak.neural.model.folder import read_manifest
from treespeak.neural.model.terms import terms_of

DICTIONARIES = [each.dictionary for each in map(morphology_for, FOLDERS) if each]


def key(name):
    return re.sub(r"\(.*\)|LicenseRef|only|(?<=CC0)-1.0|(?<=GPL-2)\.0|[ -]", "", name)


def test_the_metadata_names_each_licence_in_the_package():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    used = {name for folder in all_folders() for name in read_manifest(folder)["licences"]}
    used |= {name for dictionary in DICTIONARIES for name in dictionary.sources.values()}
    assert set(map(key, project["project"]["license"].split(" AND "))) == set(map(key, used))


def test_anyone_may_ship_the_dictionaries():
    assert len(DICTIONARIES) == 7
    assert {terms_of(each.sources.values()) for each in DICTIONARIES} == {"open"}
