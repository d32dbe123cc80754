"""German nouns, names, values and pronouns, with their modifiers, and what agrees with them."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import in_commas, punctuation
from treespeak.grammar.words.dictionary import Entry
from treespeak.grammar.words.values import AMOUNTS
from treespeak.languages.german import LISTS, WORDS, declension
from treespeak.languages.german.declension import is_bare
from treespeak.languages.german.morphology import CASES, ending
from treespeak.languages.german.state import State

CONTAINERS = LISTS.units | LISTS.containers | LISTS.large_numbers
_TITLES = dict(WORDS.rows("nouns.titles"))


def entry_of(grammar: State, phrase: Phrase) -> Entry:
    if phrase.upos == "ADJ" and phrase.kind == "noun":
        stem = grammar.entry(phrase.lemma, "ADJ").forms.get(phrase.degree or "Pos", phrase.lemma)
        stem = stem if "elliptical" in phrase.wording else stem.title()
        flags = frozenset({"adjectival"})
        return Entry(phrase.lemma, "NOUN", {"Stem": stem}, phrase.gender or "Neut", flags)
    if " " not in phrase.lemma:
        return Grammar.entry_of(grammar, phrase)
    first, _, rest = phrase.lemma.partition(" ")
    if phrase.kind == "name" and (described := _described(grammar, phrase.lemma)):
        marks = ["article"] + ["plural"] * (described[1].lemma != rest.partition(" ")[0])
        return replace(described[1], lemma=phrase.lemma, upos="PROPN", flags=frozenset(marks))
    if phrase.kind == "name" and phrase.lemma not in grammar.lexicon.genders:
        gender = phrase.gender or _TITLES.get(first, "")
        known = grammar.morphology.find(first, "PROPN")
        if gender or (known and "human" in known.flags):
            return Entry(phrase.lemma, "PROPN", {}, gender or grammar.entry(first, "PROPN").gender)
    if phrase.kind == "noun":
        start, _, last = phrase.lemma.rpartition(" ")
        entry = grammar.entry(last, "NOUN", phrase.gender)
        forms = {cell: f"{start} {form}" for cell, form in entry.forms.items()}
        return replace(entry, lemma=phrase.lemma, forms=forms)
    return Grammar.entry_of(grammar, phrase)


def _described(grammar: State, name: str) -> tuple[str, Entry] | None:
    """The adjective's stem and the noun in a name such as "Freie Universität Berlin"."""
    first, second, *_ = name.split(" ")
    stem = re.sub("e[rs]?$", "", first)
    find = grammar.morphology.find
    adjective = grammar.morphology.dictionary.look_up(stem.lower(), "ADJ") or stem == "Vereinigt"
    if stem == first or not adjective or find(first, "PROPN"):
        return None
    noun = find(second, "NOUN") or find(re.sub("e?n$|e$", "", second), "NOUN")
    return (stem, noun) if noun else None


def own_agreement(grammar: State, phrase: Phrase) -> Agreement:
    key = phrase, phrase.lemma, phrase.number, phrase.gender
    if (found := grammar.agreements.get(key)) is None:
        found = grammar.agreements[key] = _agreement(grammar, phrase)
    return found


def _agreement(grammar: State, phrase: Phrase) -> Agreement:
    if phrase.kind == "pronoun":
        return _pronoun_agreement(phrase)
    if phrase.kind == "value":
        amount = grammar.amount(phrase)
        several = amount is not None and str(abs(amount)) != "1" and phrase.value != "numeral"
        gender = phrase.gender or {"date": "Masc", "numeral": "Fem"}.get(phrase.value, "Neut")
        if phrase.value in ("measure", "money") and not phrase.gender:
            gender = grammar.value_gender(phrase)
        return Agreement("3", phrase.number or ("Plur" if several else "Sing"), gender)
    number = "Plur" if "plural" in grammar.entry_of(phrase).flags else phrase.number
    if phrase.count:
        counted = "Sing" if declension.is_one(phrase.count) else "Plur"
        if phrase.count.value == "measure" and "mass" in grammar.entry_of(phrase).flags:
            counted = number or "Sing"
        elif phrase.lemma in LISTS.units or phrase.count.value == "verbatim":
            counted = number or counted
        if declension.is_one(phrase.count) and phrase.count.lemma.isalpha():
            number = counted = "Sing"
        if number not in ("", counted):
            raise grammar.error(phrase.node, "cannot give this count that number")
        number = counted
    return Agreement("3", number or "Sing", grammar.gender(phrase))


def nominal(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    agreement, case = grammar.agreement(phrase), slot.case or "Nom"
    alone = slot.role == "modifier" and not (slot.preposition or phrase.modifiers or phrase.number)
    if alone and phrase.lemma in LISTS.relative_times and is_bare(phrase) and slot.subject:
        raise grammar.error(phrase.node, "needs a word such as 'letzte' with this time")
    modifiers = grammar.in_order(phrase.modifiers, phrase)
    attributes = [each for each in modifiers if _is_attribute(grammar, each)]
    focus = [each for each in modifiers if each not in attributes and precedes(each)]
    owner_place = declension.place_of_owner(grammar, phrase)
    stems = declension.stems_of(grammar, phrase, slot, attributes)
    asked = declension.declension_after(phrase, stems)
    unmarked = not (stems or attributes) and phrase.kind == "noun"
    if case == "Gen" and unmarked and slot.preposition and agreement.number == "Plur":
        case = "Dat"  # A genitive must show: innerhalb 3 Tagen.
    grammar.declensions[phrase] = asked
    head = _head(grammar, phrase, slot, case, unmarked and not phrase.owner)
    words = [word for each in focus for word in grammar.say(each, Slot("modifier", phrase), head)]
    if owner_place == "before":
        words += grammar.say(phrase.owner, Slot("owner", phrase, "Gen"), head)
    words += declension.say_determiners(grammar, phrase, stems, case, head)
    words += declension.say_count(grammar, phrase, case, head, asked)
    comparisons = []
    for each in sorted(attributes, key=lambda e: e.place is None and _is_compounded(e)):
        own = "Nom" if _is_compounded(each) else case
        said = grammar.say(each, Slot("attribute", phrase, own, agreement=agreement), head)
        if _is_compounded(each):  # ein 5-Sterne-Hotel
            for word in (each for each in said if each.upos != "PUNCT"):
                word.form = word.form if word.asked else re.sub(r"\s", "-", word.form)
                words += [word, punctuation("-", word, after=False)]
        else:
            words += said
        comparisons += [below for below in each.dependents() if compares(below, each)]
    compared = [word for each in comparisons for word in grammar.extract(each, words)]
    words.append(head)
    others = [each for each in modifiers if each not in attributes and each not in focus]
    titles = [each for each in others if grammar.role_under_noun(each) == "title"]
    for each in titles:
        words += grammar.noun_modifier(each, phrase, head)
    if owner_place in ("after", "von"):
        von = owner_place == "von"
        words += grammar.say(phrase.owner, Slot("owner", phrase, "Gen", "von" * von), head)
    for each in others:
        words += after_noun(grammar, each, phrase, head, case) if each not in titles else []
    words += compared
    if phrase.complement:
        said = grammar.say(phrase.complement, Slot("complement", phrase, "Gen"), head)
        words += set_off(grammar, said, phrase.complement) if phrase.complement.is_clause else said
    return Constituent(head, words)


def precedes(modifier: Phrase) -> bool:
    """Whether a modifier that is no attribute stands before the determiners: fast alle."""
    if modifier.position:
        return modifier.position in ("before", "first")
    return modifier.lemma in LISTS.focus_adverbs


def is_restrictive(grammar: State, clause: Phrase, antecedent: Phrase) -> bool:
    """German writes both kinds in commas, which `after_noun` adds."""
    return antecedent.kind != "list"


def after_noun(
    grammar: State, each: Phrase, noun: Phrase, head: Terminal, case: str
) -> list[Terminal]:
    if each.first.kind == "noun" and not (each.preposition or each.case):
        measures = noun.lemma in CONTAINERS or noun.value in AMOUNTS
        partitive = measures and is_bare(each.first)
        if partitive:
            each.case = case if noun.lemma in LISTS.large_numbers else case.replace("Gen", "Nom")
        elif not is_bare(each.first):
            each.case = "Gen"
    words = grammar.noun_modifier(each, noun, head)
    return set_off(grammar, words, each) if each.is_clause else words


def set_off(grammar: State, words: list[Terminal], clause: Phrase) -> list[Terminal]:
    grammar.trailing.append(clause)
    lone_infinitive = len(words) == 2 and words[0].form == "zu"
    return words if lone_infinitive else in_commas(words, grammar.said[clause].head)


def _is_compounded(modifier: Phrase) -> bool:
    sized = modifier.count is not None or modifier.value in ("measure", "money")
    return "hyphen" in modifier.wording or (sized and "preposition" not in modifier.given)


def _is_attribute(grammar: State, modifier: Phrase) -> bool:
    if modifier.first.verb_form == "Part" or modifier.first.kind == "adjective":
        return modifier.position not in ("after", "last") and not modifier.preposition
    if grammar.role_under_noun(modifier) != "attribute":
        return False
    apart = "hyphen" in modifier.wording or "preposition" in modifier.given
    if modifier.first.kind == "noun" and not (modifier.count or apart):
        raise grammar.error(modifier.node, "writes a compound as one word; give it as one lemma")
    return True


def _head(grammar: State, phrase: Phrase, slot: Slot, case: str, bare: bool) -> Terminal:
    agreement, declension = grammar.agreement(phrase), grammar.declensions[phrase]
    if phrase.kind == "value":
        head = grammar.value(phrase, agreement, case).head
        if phrase.value in ("measure", "money") and not phrase.form:
            head.form = _declined_unit(head.form, case, agreement, declension)
        elif slot.preposition == "in" and grammar.grain(phrase) == "year" and not phrase.form:
            head.form = f"Jahr {head.form}"
        return head
    entry = grammar.entry_of(phrase)
    features = {"Case": case, "Gender": agreement.gender, "Number": agreement.number}
    if phrase.kind == "name":
        form = grammar.lexicon.form(phrase.lemma, features)
        if not form and " " in phrase.lemma and (described := _described(grammar, phrase.lemma)):
            (stem, noun), (_, second, *rest) = described, phrase.lemma.split(" ")
            first = stem + ending(declension, case, agreement.gender, agreement.number)
            form = " ".join([first, grammar.morphology.inflect(noun, features) or second, *rest])
        form = form or _name(phrase, entry, case)
        head = grammar.plain_word(phrase, form).head
        head.features, head.fixed = features, True
        return head
    measured = phrase.count and phrase.count.value == "measure" and "mass" in entry.flags
    if "adjectival" in entry.flags:
        features["Declension"] = declension
    elif phrase.count and (phrase.lemma in LISTS.units or measured):
        return grammar.plain_word(phrase).head
    elif bare and phrase.lemma == "Haus" and slot.preposition in ("nach", "zu"):
        return grammar.plain_word(phrase, "Hause").head
    elif bare and slot.preposition and case == "Gen" and not phrase.count:
        features["Case"] = "Nom"  # wegen Umbau
    head = grammar.head_word(phrase, features, entry)
    if "other-ending" in phrase.wording and not phrase.form:
        head.form = _other_ending(head.form, phrase.lemma, case, agreement)
    return head


def _other_ending(form: str, lemma: str, case: str, agreement: Agreement) -> str:
    """Des Tags for des Tages and the reverse, and dem Tage."""
    if agreement.number == "Plur" and lemma.lower().endswith("wort"):
        return lemma + ("en" if case == "Dat" else "e")
    if agreement.number == "Plur" or agreement.gender == "Fem" or case not in ("Gen", "Dat"):
        return form
    return lemma + ("e" if case == "Dat" else "s" if form == f"{lemma}es" else "es")


def _declined_unit(text: str, case: str, agreement: Agreement, declension: str) -> str:
    """Mit 2 Tagen, mit 5 Britischen Pfund. What follows "pro" stays as it is."""
    unit, per, rest = text.partition(" pro ")
    for pattern, declined in WORDS["forms.unit_endings"].get(case + agreement.number, ()):
        unit = re.sub(pattern, declined, unit)
    own = ending(declension, case, agreement.gender, agreement.number)
    return re.sub("(?<=sch)e[rs]?(?= [A-Z])", own, unit) + per + rest


def compares(dependent: Phrase, adjective: Phrase) -> bool:
    marker = dependent.preposition or dependent.conjunction
    if marker:
        return marker in LISTS.comparing
    return dependent is adjective.complement and adjective.degree == "Cmp"


def _name(phrase: Phrase, entry: Entry, case: str) -> str:
    name = phrase.lemma
    if case != "Nom" and name.startswith("Herr "):
        name = "Herrn" + name[4:]
    if "plural" in entry.flags:
        return name + "n" * (case == "Dat" and name.endswith("e"))
    determined = "article" in entry.flags or not is_bare(phrase) or bool(phrase.modifiers)
    unchanged = determined and (entry.gender == "Fem" or "article" not in entry.flags)
    unchanged &= "other-ending" not in phrase.wording and phrase.position != "before"
    if case != "Gen" or unchanged or "uninflected" in phrase.wording:
        return name
    return name + ("'" * (not determined) if name.endswith(("s", "ß", "x", "z", "ce")) else "s")


def _pronoun_agreement(phrase: Phrase) -> Agreement:
    lemma = phrase.lemma
    if lemma in declension.SUBJECT_FORMS:
        usual = declension.SUBJECT_FORMS[lemma]
        if usual == declension.POLITE:
            return usual
        person, number = phrase.person or usual.person, phrase.number or usual.number
        they = (lemma, number) == ("sie", "Plur")
        return Agreement(person, number, phrase.gender or ("" if they else usual.gender))
    if lemma in declension.OTHER_PRONOUNS:
        return Agreement(gender="Masc" if lemma in LISTS.human_pronouns else "Neut")
    number = phrase.number or ("Plur" if lemma in LISTS.plural_determiners else "Sing")
    gender = {"e": "Fem", "s": "Neut"}.get(lemma[-1:], "Masc")
    return Agreement("3", number, phrase.gender or gender)


def say_pronoun(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    case, own = slot.case or "Nom", grammar.agreement(phrase)
    said = grammar.plain_word(phrase, _pronoun_form(grammar, phrase, slot, case))
    said.head.lemma = phrase.lemma or "der"
    said.head.features = {"Case": case, "Number": own.number}
    said.head.features |= {"Polite": "Form"} if own == declension.POLITE else {}
    if stem := phrase.determiner:  # wir alle
        form = declension.determiner(stem, case, own.gender or "Neut", own.number)
        said.words += [Terminal(form, stem, "DET", "det", said.head, node=phrase.determiner_node)]
    start = []
    for each in grammar.in_order(phrase.modifiers, phrase):
        if each.kind == "pronoun" and not (each.preposition or each.case):  # wir alle
            each.case, each.number = slot.case, each.number or own.number
        if precedes(each):
            start += grammar.say(each, Slot("modifier", phrase), said.head)
        elif each.kind == "adjective" and phrase.lemma in LISTS.neuter:
            grammar.declensions[phrase] = "Weak" if phrase.lemma in ("alles", "das") else "Strong"
            said.words += grammar.noun_modifier(each, phrase, said.head, case)
            noun = grammar.said[each].head
            noun.form = noun.form if each.lemma == "ander" else noun.form.capitalize()
        else:
            said.words += after_noun(grammar, each, phrase, said.head, slot.case)
    said.words[:0] = start
    return said


def _pronoun_form(grammar: State, phrase: Phrase, slot: Slot, case: str) -> str:
    lemma, own = phrase.lemma, grammar.agreement(phrase)
    if phrase.antecedent and (not lemma or lemma in LISTS.plain_relatives):
        abstract = phrase.antecedent.upos == "ADJ" and own.gender == "Neut" and own.number == "Sing"
        if (abstract or phrase.antecedent.lemma in LISTS.neuter) and case != "Gen":
            return "was"
        return declension.der("pronoun", case, own.gender or "Masc", own.number)
    if lemma == "sich" or phrase.reflexive:
        if slot.subject is None and not (slot.governor and slot.governor.kind == "adjective"):
            raise grammar.error(phrase.node, "has no subject here for a reflexive to stand for")
        return declension.reflexive(slot.subject, case) if slot.subject else "sich"
    if lemma in declension.SUBJECT_FORMS:
        if own == declension.POLITE == slot.subject and case in ("Acc", "Dat"):
            return "sich"
        return declension.personal(own)[CASES.index(case)]
    passive = slot.governor and slot.governor.passive
    if lemma == "etwas" and "clipped" in phrase.wording and not passive:
        return "was"
    if lemma in declension.OTHER_PRONOUNS:
        return declension.OTHER_PRONOUNS[lemma][CASES.index(case)]
    stem = declension.determiner_stem(lemma.split()[-1])
    if lemma in LISTS.invariable or lemma in LISTS.unchanging_pronouns:
        return lemma
    if stem is None:
        raise grammar.error(phrase.node, "has no such pronoun; give one in its subject form")
    if stem == "der":
        return declension.der("pronoun", case, own.gender, own.number)
    if stem in ("derselbe", "derjenige"):
        return declension.determiner(stem, case, own.gender, own.number)
    start = "wie " * lemma.startswith("wie ")
    return start + stem.replace("euer", "eur") + ending("Strong", case, own.gender, own.number)
