"""English pronouns, and the nouns and names whose gender a pronoun must show."""

from typing import NamedTuple

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import rows, words


class Personal(NamedTuple):
    subject: str
    object: str
    possessive: str
    independent: str
    reflexive: str


_TABLE = rows("""
    1 Sing - I me my mine myself, 2 Sing - you you your yours yourself,
    3 Sing Masc he him his his himself, 3 Sing Fem she her her hers herself,
    3 Sing Neut it it its its itself, 1 Plur - we us our ours ourselves,
    2 Plur - you you your yours yourselves, 3 Plur - they them their theirs themselves
""")
_FORMS = {Agreement(p, n, g.strip("-")): Personal(*forms) for p, n, g, *forms in _TABLE}
# What each form of a personal pronoun stands for. "You" is singular unless it is set otherwise.
PERSONS = {
    form.lower(): agreement
    for agreement, forms in reversed(_FORMS.items())
    for form in (forms.subject, forms.object, forms.possessive, forms.reflexive)
}
POSSESSIVES = frozenset(forms.possessive for forms in _FORMS.values())
PLURAL = words("these those both few many others several")
# These take their number from what follows "of".
PARTITIVE = words("all any half lot majority more most none percent plenty rest some")
HUMAN = words("who whoever anybody anyone everybody everyone nobody no_one somebody someone those")

MASCULINE = words("""
    man boy father dad son brother uncle nephew husband boyfriend grandfather grandson king prince
    gentleman guy waiter businessman policeman Mr Mr. Sir Adam Ahmed Alan Albert Ali Andrew Anthony
    Arthur Ben Bill Bob Brian Carlos Charles Daniel David Diego Edward Eric Felix Frank Fred George
    Harry Henry Hugo Ian Ivan Jack James Jim Joe John Joseph Juan Kevin Leo Liam Luis Luke Marco
    Mark Martin Matthew Michael Mike Mohammed Nick Noah Oliver Omar Oscar Pablo Patrick Paul Pedro
    Peter Pierre Raj Richard Robert Ryan Simon Stephen Steve Thomas Tim Tom Victor William
""")
FEMININE = words("""
    woman girl mother mom mum daughter sister aunt niece wife girlfriend grandmother granddaughter
    queen princess lady actress waitress businesswoman policewoman Mrs Mrs. Ms Ms. Miss Ada Aisha
    Alice Amelia Amy Ana Ann Anna Anne Barbara Carol Catherine Chloe Claire Clara Elena Elizabeth
    Ella Emily Emma Eva Fatima Grace Hannah Helen Jane Jennifer Jessica Julia Karen Kate Laura
    Leila Lena Linda Lisa Lucy Maria Marie Mary Maya Mia Mira Nina Nora Olga Olivia Priya Rachel
    Rosa Sara Sarah Sofia Sophie Susan Zoe
""")


def personal(agreement: Agreement) -> Personal:
    """The pronoun for a person, number and gender. One person of unknown gender is "they"."""
    person, number, gender = agreement.person, agreement.number, agreement.gender
    if (person, number) == ("3", "Sing"):
        return _FORMS[agreement if gender else Agreement("3", "Plur")]
    return _FORMS[Agreement(person, number)]
