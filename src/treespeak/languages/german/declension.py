"""The forms of German pronouns and determiners, and which determiners a noun takes."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.words.values import AMOUNTS
from treespeak.languages.german import LISTS, WORDS
from treespeak.languages.german.morphology import CASES, ending

# The polite Sie agrees as a third person plural. Its gender tells it from "they".
POLITE = Agreement("3", "Plur", "Com")
# The four cases, then the possessive.
PERSONAL = {
    Agreement(person, number, gender.strip("-")): tuple(forms)
    for person, number, gender, *forms in WORDS.rows("declension.personal")
}
SUBJECT_FORMS = {forms[0]: who for who, forms in reversed(PERSONAL.items())}
OBLIQUE_FORMS = dict(WORDS.rows("declension.oblique"))
OTHER_PRONOUNS = {row[0]: row for row in WORDS.rows("declension.other_pronouns")}
_DER = {(kind, column): forms for kind, column, *forms in WORDS.rows("declension.der")}
KNOWN = LISTS.ein_words - {"ein", "kein", "irgendein"} | LISTS.known_determiners


def personal(agreement: Agreement) -> tuple[str, ...]:
    """A personal pronoun's four cases, and its possessive."""
    gendered = agreement.person == "3" and agreement.number == "Sing"
    gender = (agreement.gender or "Neut") if gendered else ""
    return PERSONAL.get(agreement) or PERSONAL[replace(agreement, gender=gender)]


def reflexive(agreement: Agreement, case: str) -> str:
    return "sich" if agreement.person == "3" else personal(agreement)[CASES.index(case)]


def der(kind: str, case: str, gender: str, number: str) -> str:
    """The definite `article`, or the `pronoun` that is like it."""
    return _DER[kind, "Plur" if number == "Plur" else gender][CASES.index(case)]


def determiner_stem(word: str) -> str | None:
    """
    >>> determiner_stem("eure"), determiner_stem("jeder"), determiner_stem("unser")
    ('euer', 'jed', 'unser')
    """
    if word in LISTS.invariable:
        return word
    if re.fullmatch("d(er|ie|as|en|em|es)((selb|jenig)en?)?", word):
        return "derselbe" if "selb" in word else "derjenige" if "jenig" in word else "der"
    for stem in (word, re.sub("e[mnrs]?$", "", word).replace("eur", "euer")):
        if stem in LISTS.der_words or stem in LISTS.ein_words or stem in LISTS.quantifiers:
            return stem
    return None


def determiner(stem: str, case: str, gender: str, number: str, declension: str = "Strong") -> str:
    """A determiner's form. `declension` is what any determiner before it asks for."""
    if stem in LISTS.invariable:
        return stem
    if stem in ("der", "derselbe", "derjenige"):
        rest = "" if stem == "der" else stem[3:-1] + ending("Weak", case, gender, number)
        return der("article", case, gender, number) + rest
    if stem in LISTS.quantifiers or stem == "beid":
        bare = stem in ("viel", "wenig") and number == "Sing" and declension == "Strong"
        return stem if bare else stem + ending(declension, case, gender, number)
    suffix = ending("Strong", case, gender, number)
    if case == "Gen" and suffix == "en":
        suffix = "es"
    if stem in LISTS.ein_words and ending("Mixed", case, gender, number) in ("er", "es"):
        return stem
    return stem.replace("euer", "eur") + suffix


def settle_determiner(grammar: Grammar, phrase: Phrase) -> None:
    given = phrase.determiner
    stems = [
        each if each in LISTS.grading_words else determiner_stem(each)
        for each in ([given] if given in LISTS.invariable else given.split())
    ]
    if None in stems:
        raise grammar.error(phrase.node, f"has no determiner {given!r}")
    if phrase.kind == "pronoun":
        if stems not in (["all"], ["beid"]):
            raise grammar.error(phrase.node, "has only 'alle' and 'beide' beside a pronoun")
        phrase.determiner = str(stems[0])
        return
    if stems == ["jed"] and phrase.number == "Plur":
        stems = ["all"]
    if not phrase.number and _is_plural(grammar, phrase, given, str(stems[-1])):
        phrase.number = "Plur"
    phrase.determiner = " ".join(filter(None, stems))
    if phrase.determiner in ("der", "ein") and not phrase.definite:
        phrase.definite, phrase.determiner = "Def" if stems == ["der"] else "Ind", ""


def _is_plural(grammar: Grammar, phrase: Phrase, determiner: str, stem: str) -> bool:
    """Whether a determiner, as given, can only be plural with this noun: diese Buch."""
    entry = grammar.entry_of(phrase) if phrase.kind == "noun" else None
    mass = entry and "mass" in entry.flags and stem in ("all", "viel", "wenig")
    if mass or "uninflected" in phrase.wording:
        return False
    if {determiner, *determiner.split()} & LISTS.plural_determiners or stem == "all":
        return True
    feminine = entry is None or entry.gender == "Fem" or bool(entry.guessed)
    return determiner.endswith("e") and stem not in ("ein", "jed") and not feminine


def is_one(count: Phrase) -> bool:
    return count.lemma in LISTS.singular_counts and count.value not in AMOUNTS


def place_of_owner(grammar: Grammar, phrase: Phrase) -> str:
    """`possessive`, a genitive `before` or `after` the noun, or `von`."""
    owner = phrase.owner
    if owner is None:
        return ""
    free = phrase.definite != "Ind" and phrase.determiner in ("", "all")
    if owner.position == "before" and not owner.preposition:
        return "before"
    if owner.preposition or owner.case or (owner.position and owner.kind == "name"):
        return "after"
    if owner.kind == "pronoun":
        if owner.lemma in SUBJECT_FORMS or owner.lemma == "man":
            return "possessive" if free else "von"
        return "before" if free and (owner.antecedent or owner.lemma in ("wer", "der")) else "von"
    if owner.kind == "name" and not _shows_genitive(grammar, owner):
        if "place" in grammar.entry_of(owner).flags and (phrase.definite or phrase.determiner):
            return "von" if owner.lemma.endswith(("s", "z", "x", "ß")) else "after"
        plain = not (owner.modifiers or owner.apposition or phrase.determiner)
        return "before" if free and plain else "von"
    return "after" if all(_shows_genitive(grammar, each) for each in owner.leaves()) else "von"


def _shows_genitive(grammar: Grammar, phrase: Phrase) -> bool:
    if phrase.kind == "name" and "article" in grammar.entry_of(phrase).flags:
        return True
    if phrase.kind == "pronoun" or phrase.determiner in LISTS.invariable:
        return False
    plural = phrase.kind == "noun" and grammar.agreement(phrase).number == "Plur"
    marked = phrase.definite == "Def" or (phrase.definite == "Ind" and not plural)
    owned = phrase.owner and phrase.owner.kind != "name" and "bare" not in phrase.wording
    described = any(each.first.kind == "adjective" for each in phrase.modifiers)
    return bool(marked or owned or phrase.determiner or (described and not phrase.count))


def stems_of(grammar: Grammar, phrase: Phrase, slot: Slot, attributes: list[Phrase]) -> list[str]:
    given, owner = phrase.determiner, place_of_owner(grammar, phrase)
    stems = [given] if given in LISTS.invariable else given.split()
    plural = grammar.agreement(phrase).number == "Plur"
    if owner == "possessive" and phrase.owner:
        return [*stems, personal(grammar.agreement(phrase.owner))[4]]
    if owner == "before":
        return stems
    if "bare" in phrase.wording and not (phrase.definite or stems):
        return ["ein"] * ("counted" in phrase.node.options)
    if stems and phrase.definite and "uninflected" in phrase.wording:  # all die, solch ein
        return [*stems, "der" if phrase.definite == "Def" else "ein"]
    if stems:
        if phrase.definite and stems[0] in LISTS.quantifiers | {"beid", "solch"}:
            article = ["der"] if phrase.definite == "Def" else ["ein"] * (not plural)
            return article + stems
        if phrase.definite and stems != ["all"]:
            raise grammar.error(phrase.node, f"has no article beside the determiner {given!r}")
        return stems
    if phrase.definite == "Ind":
        mass = "bare" in phrase.wording and "mass" in grammar.entry_of(phrase).flags
        return [] if plural or phrase.count or mass else ["ein"]
    needed = bool(owner) and not phrase.count and slot.preposition != "als"
    if phrase.kind == "name" and slot.role not in ("title", "attribute"):
        described = any(each.first.kind in ("adjective", "clause") for each in attributes)
        needed |= described or "article" in grammar.entry_of(phrase).flags
    if phrase.value == "date":
        argument = slot.role in ("subject", "object", "complement")
        named = grammar.grain(phrase)
        if named in ("day", "weekday"):
            needed = argument or slot.preposition not in ("", "bis")
        elif named != "near":  # im Oktober 1963 and im Jahr 1963, but seit Oktober 1963
            needed = slot.preposition == "in" or (named == "month" and argument)
    return ["der"] if needed or phrase.definite == "Def" else []


def declension_after(phrase: Phrase, stems: list[str]) -> str:
    for stem in reversed(stems):
        if stem in LISTS.der_words or stem in LISTS.ein_words:
            return "Weak" if stem in LISTS.der_words else "Mixed"
    return "Mixed" if phrase.count and is_one(phrase.count) else "Strong"


def say_determiners(
    grammar: Grammar, phrase: Phrase, stems: list[str], case: str, head: Terminal
) -> list[Terminal]:
    agreement, words = grammar.agreement(phrase), []
    uninflected = "uninflected" in phrase.wording and phrase.determiner
    for at, stem in enumerate(stems):
        if stem in ("dessen", "deren") and phrase.antecedent:
            before = grammar.agreement(phrase.antecedent)
            form = der("pronoun", "Gen", before.gender, before.number)
        elif stem in LISTS.grading_words or (uninflected and not at):
            form = stem
        else:
            asked = "Strong" if not at else declension_after(phrase, stems[:at])
            form = determiner(stem, case, agreement.gender, agreement.number, asked)
        words.append(Terminal(form, stem, "DET", "det", head))
        if stem in phrase.determiner:
            words[-1].node = phrase.determiner_node
    if place_of_owner(grammar, phrase) == "possessive" and phrase.owner:
        words[-1].node, words[-1].relation = phrase.owner.node, "det:poss"
        words[-1].form = phrase.owner.form or words[-1].form
    return words


def say_count(
    grammar: Grammar, phrase: Phrase, case: str, head: Terminal, asked: str
) -> list[Terminal]:
    count, gender = phrase.count, grammar.agreement(phrase).gender
    if count is None:
        return []
    words = grammar.say(count, Slot("count", phrase, case), head)
    number = grammar.said[count].head
    if is_one(count) and number.form.isalpha() and not count.form:
        weak = "ein" + ending("Weak", case, gender, "Sing")
        number.form = weak if asked == "Weak" else determiner("ein", case, gender, "Sing")
    return words


def is_bare(noun: Phrase) -> bool:
    return not (noun.definite or noun.determiner or noun.owner or noun.count)
