"""German pronouns, determiners, prepositions and conjunctions."""

import re

from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import rows, words
from treespeak.languages.german.morphology import CASES, ending

# The polite Sie agrees as a third person plural. Its gender tells it from "they".
POLITE = Agreement("3", "Plur", "Com")
# The four cases, then the possessive.
PERSONAL = {
    Agreement("1", "Sing"): ("ich", "mich", "mir", "meiner", "mein"),
    Agreement("2", "Sing"): ("du", "dich", "dir", "deiner", "dein"),
    Agreement("3", "Sing", "Masc"): ("er", "ihn", "ihm", "seiner", "sein"),
    Agreement("3", "Sing", "Fem"): ("sie", "sie", "ihr", "ihrer", "ihr"),
    Agreement("3", "Sing", "Neut"): ("es", "es", "ihm", "seiner", "sein"),
    Agreement("1", "Plur"): ("wir", "uns", "uns", "unser", "unser"),
    Agreement("2", "Plur"): ("ihr", "euch", "euch", "euer", "euer"),
    Agreement("3", "Plur"): ("sie", "sie", "ihnen", "ihrer", "ihr"),
    POLITE: ("Sie", "Sie", "Ihnen", "Ihrer", "Ihr"),
}
SUBJECT_FORMS = {forms[0]: who for who, forms in reversed(PERSONAL.items())}
OBLIQUE_FORMS = dict(
    rows(
        """mich ich, mir ich, dich du, dir du, ihn er, ihm er, uns wir, euch ihr, Ihnen Sie, wen
        wer, wem wer, wessen wer"""
    )
)
OTHER_PRONOUNS = {
    row[0]: row
    for row in rows(
        """wer wen wem wessen, was was was wessen, man einen einem eines, alles alles allem alles,
        jemand jemanden jemandem jemandes, niemand niemanden niemandem niemandes,
        etwas etwas etwas etwas, nichts nichts nichts nichts, dies dies diesem dieses,
        viel viel vielem vieles, wenig wenig wenigem weniges, mehr mehr mehr mehr,
        einander einander einander einander, wie_viel wie_viel wie_viel wie_viel"""
    )
}
HUMAN_PRONOUNS = words("wer man jemand niemand")

_ARTICLE = {"Masc": "der den dem des", "Fem": "die die der der", "Neut": "das das dem des"}
_ARTICLE |= {"Plur": "die die den der"}
_LONG = {"des": "dessen", "der": "deren"}
# Determiners by stem, with the declension of the adjectives after them.
WEAK = words("der dies jen jed welch manch solch all sämtlich beid irgendwelch derselbe")
MIXED = words("ein kein irgendein mein dein sein ihr Ihr unser euer")
QUANTIFIERS = words("viel wenig einig mehrer ander etlich zahlreich verschieden")
INVARIABLE = words(
    "etwas genug genügend mehr weniger lauter wessen dessen deren ein_bisschen ein_wenig ein_paar"
)
PLURAL_DETERMINERS = words(
    """alle beide sämtliche viele wenige einige mehrere etliche zahlreiche verschiedene ein_paar
    wie_viele irgendwelche"""
)
POSSESSIVES = MIXED - {"ein", "kein", "irgendein"}

CASE_AFTER = {
    **dict.fromkeys(words("durch für gegen ohne um bis wider entlang pro per je"), "Acc"),
    **dict.fromkeys(
        words(
            """aus bei mit nach seit von zu ab außer gegenüber gemäß laut dank entgegen samt
            entsprechend nahe zufolge zuliebe binnen"""
        ),
        "Dat",
    ),
    **dict.fromkeys(
        words(
            """wegen während trotz statt anstatt anstelle aufgrund infolge innerhalb außerhalb
            oberhalb unterhalb bezüglich hinsichtlich angesichts anlässlich mithilfe mittels
            einschließlich inklusive exklusive zuzüglich abzüglich zugunsten jenseits diesseits
            anhand mangels zwecks seitens unweit ungeachtet halber"""
        ),
        "Gen",
    ),
}
TWO_WAY = words("an auf hinter in neben über unter vor zwischen")
COMPARING = words("als wie")
POSTPOSITIONS = words("entlang zufolge zuliebe halber")
CONTRACTIONS = {
    (preposition, article): token
    for token, preposition, article in rows(
        """am an dem, im in dem, beim bei dem, vom von dem, zum zu dem, zur zu der, ins in das, ans
        an das"""
    )
}
# Those that make damit and womit.
PRONOMINAL = TWO_WAY | words("aus bei mit nach von zu durch für gegen um")
BEFORE_INFINITIVE = words("um ohne statt anstatt außer als")
COORDINATING = words("denn aber und oder sondern doch")
AFTER_COMMA = words("aber sondern denn doch jedoch")
CORRELATIVES = {
    "weder noch": ("weder", "noch"),
    "noch": ("weder", "noch"),
    "weder": ("weder", "noch"),
    "entweder": ("entweder", "oder"),
    "sowohl": ("sowohl", "als auch"),
    "entweder oder": ("entweder", "oder"),
    "sowohl als auch": ("sowohl", "als auch"),
}
QUESTION_WORDS = words(
    """wer was wessen welch wann wo wohin woher warum wieso weshalb wie wie_viel wie_viele wie_oft
    wie_lange womit wofür wozu worauf worüber wovon woran worum wodurch wonach wobei worin
    wogegen"""
)
NEGATIVE_WORDS = words("nie niemals nirgends nirgendwo keineswegs niemand nichts kein keiner")


def personal(agreement: Agreement) -> tuple[str, ...]:
    """A personal pronoun's four cases, and its possessive."""
    gendered = agreement.person == "3" and agreement.number == "Sing"
    gender = (agreement.gender or "Neut") if gendered else ""
    return (
        PERSONAL.get(agreement) or PERSONAL[Agreement(agreement.person, agreement.number, gender)]
    )


def reflexive(agreement: Agreement, case: str) -> str:
    return "sich" if agreement.person == "3" else personal(agreement)[CASES.index(case)]


def article(case: str, gender: str, number: str) -> str:
    return _ARTICLE["Plur" if number == "Plur" else gender].split()[CASES.index(case)]


def relative_pronoun(case: str, gender: str, number: str) -> str:
    form = article(case, gender, number)
    if case == "Gen":
        return _LONG[form]
    return "denen" if (case, number) == ("Dat", "Plur") else form


def determiner_stem(word: str) -> str | None:
    """
    >>> determiner_stem("eure"), determiner_stem("jeder"), determiner_stem("unser")
    ('euer', 'jed', 'unser')
    """
    if word in INVARIABLE:
        return word
    if re.fullmatch("d(er|ie|as|en|em|es)(selben?)?", word):
        return "derselbe" if "selb" in word else "der"
    for stem in (word, re.sub("e[mnrs]?$", "", word).replace("eur", "euer")):
        if stem in WEAK or stem in MIXED or stem in QUANTIFIERS:
            return stem
    return None


def determiner(stem: str, case: str, gender: str, number: str, declension: str = "Strong") -> str:
    """A determiner's form. `declension` is what any determiner before it asks for."""
    if stem in INVARIABLE:
        return stem
    if stem in ("der", "derselbe"):
        rest = "" if stem == "der" else "selb" + ending("Weak", case, gender, number)
        return article(case, gender, number) + rest
    if stem in QUANTIFIERS or stem == "beid":
        bare = stem in ("viel", "wenig") and number == "Sing" and declension == "Strong"
        return stem if bare else stem + ending(declension, case, gender, number)
    suffix = ending("Strong", case, gender, number)
    if case == "Gen" and suffix == "en":
        suffix = "es"
    if stem in MIXED and case != "Gen" and ending("Mixed", case, gender, number) in ("er", "es"):
        return stem
    return stem.replace("euer", "eur") + suffix


def pronominal_adverb(start: str, preposition: str) -> str:
    """
    >>> pronominal_adverb("da", "mit"), pronominal_adverb("wo", "auf")
    ('damit', 'worauf')
    """
    return start + "r" * (preposition[0] in "aiuü") + preposition
