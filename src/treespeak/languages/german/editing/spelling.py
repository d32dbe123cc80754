"""A changed word keeps to the spelling of its sentence."""

import re

from treespeak.editing.draft import Draft

# Before 1996, ß also closed a syllable after a short vowel. These stems have one.
_OLD = re.compile(
    r"^daß$|m[uü]ß(te?n?)?$|wußt|läßt|[fph]aß(te?n?)?$|laß$|(schl|fl|sch)uß|(proze|kongre|stre)ß"
    r"|^miß|bißchen|^[ie]ßt$|vergiß|(schl|sch|fl|gen)oß$"
)


def in_its_spelling(draft: Draft, form: str) -> str:
    """The form with ß for a closing ss, if the sentence is in the spelling of before 1996."""
    if "ss" in form and any(_OLD.search(each.was.lower()) for each in draft.read):
        return re.sub("ss(?=(t|te|ten|test|tet)?$)", "ß", form)
    return form
