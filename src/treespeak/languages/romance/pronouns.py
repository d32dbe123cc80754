"""Pronouns: subject and stressed forms, clitics and their order, and relatives."""

from dataclasses import replace

from treespeak.grammar.rules import Agreement, Constituent, Phrase, Slot, Terminal
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.tables import Personal, Polite, cell, nominal_features, verb_number
from treespeak.languages.romance.vocabulary import determiner_word


def settle_pronoun(grammar: State, phrase: Phrase) -> None:
    if grammar.is_in("pronouns.adverbial", phrase.lemma):
        if phrase.given.keys() - {"preposition", "position"}:
            raise grammar.error(phrase.node, "has no options on this pronoun")
        return
    if phrase.determiner and phrase.determiner not in grammar.predeterminers:
        phrase.determiner = grammar.words.determiner_lemma(phrase.determiner) or ""
        if phrase.determiner not in grammar.predeterminers:
            raise grammar.error(phrase.node, "has only a word for 'all' as a pronoun's determiner")
    # With a modifier, a clitic's form is the article's: o que, la de Ana.
    articles = grammar.words.determiners[grammar.language.definite_article]
    article = phrase.modifiers and phrase.lemma in (*articles, grammar.language.neuter_article)
    lemma = phrase.lemma if article else grammar.words.object_forms.get(phrase.lemma, phrase.lemma)
    third = grammar.personal(Agreement())
    if phrase.lemma in (third.reflexive, grammar.language.stressed_reflexive):
        lemma, phrase.reflexive = third.lemma, True
    if lemma in grammar.words.personals:
        _settle_personal(grammar, phrase, grammar.words.personals[lemma])
        return
    if phrase.reflexive or phrase.person not in ("", "3"):
        raise grammar.error(phrase.node, "has `person` and `reflexive` only on personal pronouns")
    table = grammar.words.pronouns
    lemma = phrase.lemma if phrase.lemma in table else ""
    lemma = lemma or next((each for each in table if phrase.lemma in table[each]), "")
    if not lemma:
        lemma, table = grammar.words.determiner_lemma(phrase.lemma) or "", grammar.words.determiners
    if not lemma:
        raise grammar.error(phrase.node, "has no such pronoun")
    forms = table[lemma]
    at = forms.index(phrase.lemma) if phrase.lemma in forms else 0
    phrase.lemma = lemma
    phrase.gender = phrase.gender or ("Fem" if at % 2 else "")
    phrase.number = phrase.number or ("Plur" if at > 1 else "")


def _settle_personal(grammar: State, phrase: Phrase, row: Personal) -> None:
    person, number = phrase.person or row.person, phrase.number or row.number
    asked = Agreement(person, number, phrase.gender or row.gender)
    same = (asked.person, asked.number) == (row.person, row.number)
    polite = row.lemma == grammar.language.polite_plural and asked.person == row.person
    if not polite and not (same and row.gender in ("", asked.gender)):
        formal = row.person == asked.person == "3" and not row.gender
        others = [p for p in grammar.words.personals.values() if p.person == "3" and not p.gender]
        others = [each for each in others if formal and each.number == asked.number]
        row = others[0] if others else grammar.personal(asked)
    phrase.lemma = row.lemma


def pronoun_agreement(grammar: State, phrase: Phrase) -> Agreement:
    if row := grammar.words.personals.get(phrase.lemma):
        if row.lemma == grammar.language.polite_plural and phrase.number == "Sing":
            return Polite(row.person, "Sing", phrase.gender or "Masc")
        return Agreement(row.person, row.number, row.gender or phrase.gender or "Masc")
    plural = phrase.lemma in grammar.words.classes.get("pronouns.always_plural", ())
    return Agreement("3", "Plur" if plural else phrase.number or "Sing", phrase.gender or "Masc")


def reflects(grammar: State, pronoun: Phrase, slot: Slot) -> bool:
    if pronoun.reflexive or slot.subject is None:
        return pronoun.reflexive
    own = grammar.agreement(pronoun)
    alike = own.person == slot.subject.person and verb_number(own) == verb_number(slot.subject)
    return alike and own.person != "3"


def clitic(grammar: State, row: Personal, case: str, gender: str = "") -> Terminal:
    """A clitic in the case `Acc` or `Dat`, or `Reflex` for a reflexive one."""
    forms = {"Acc": row.accusative, "Dat": row.dative, "Reflex": row.reflexive}[case].split("/")
    features = {"Number": row.number, "Person": row.person, "PronType": "Prs"}
    features |= {"Reflex": "Yes"} if case == "Reflex" else {"Case": case}
    relation = {"Acc": "obj", "Dat": "iobj", "Reflex": "expl:pv"}[case]
    lemma = grammar.personal(Agreement()).reflexive if case == "Reflex" else row.lemma
    return Terminal(forms[-(gender == "Fem")], lemma, "PRON", relation, None, features)


def agreeing_clitic(grammar: State, agreement: Agreement, case: str) -> Terminal:
    """The clitic that stands for whatever has this person, number and gender."""
    return clitic(grammar, grammar.personal(agreement), case, agreement.gender)


def order_clitics(grammar: State, clitics: list[Terminal]) -> list[Terminal]:
    """Clitics in their order, and in the forms that they have beside one another."""
    return sorted(clitics, key=lambda each: grammar.words.clitic_order.index(each.form))


def pronoun(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    if phrase.lemma in grammar.words.personals:
        said = grammar.plain_word(phrase, _personal_form(grammar, phrase, slot))
        agreement = grammar.agreement(phrase)
        said.head.features = {"Number": agreement.number, "Person": agreement.person}
    elif phrase.antecedent:
        said = _relative(grammar, phrase, slot)
    else:
        lemma = grammar.pronoun_lemma(phrase, slot)
        said = _agreeing_pronoun(grammar, phrase, lemma, slot)
    if phrase.determiner:
        word = determiner_word(grammar, phrase.determiner, grammar.agreement(phrase), said.head)
        word.node = phrase.determiner_node
        late = grammar.is_in("pronouns.before_quantifier", phrase.lemma)
        said.words.insert(len(said.words) * late, word)
    for each in grammar.in_order(phrase.modifiers, phrase):
        words = grammar.noun_modifier(each, phrase, said.head)
        relative = not grammar.relative_words.isdisjoint((phrase.lemma, said.head.form.split()[-1]))
        relative = relative and words[0].features.get("PronType") == "Rel"
        if relative and words[0].node not in set(each.node.walk()):  # Quien needs no other.
            grammar.omitted.add(words.pop(0).node or phrase.node)
        focus = each.kind == "adverb" and grammar.is_in("adverbs.focus", each.lemma)
        early = (focus and not each.position) or each.position in ("before", "first")
        said.words = words + said.words if early else said.words + words
    return said


def is_stressed(grammar: State, phrase: Phrase, slot: Slot) -> bool:
    """Whether a personal pronoun that is no clitic has its stressed form."""
    if slot.preposition:
        return not grammar.is_in("prepositions.nominative", slot.preposition)
    return slot.role not in ("subject", "root", "complement", "apposition")


def _personal_form(grammar: State, phrase: Phrase, slot: Slot) -> str:
    row = grammar.words.personals[phrase.lemma]
    if phrase.reflexive:
        if slot.subject is None:
            raise grammar.error(phrase.node, "has no reflexive pronoun here")
        if row.person == "3" and grammar.language.stressed_reflexive:
            return grammar.language.stressed_reflexive
    return row.stressed if grammar.is_stressed(phrase, slot) else row.lemma


def _agreeing_pronoun(grammar: State, phrase: Phrase, lemma: str, slot: Slot) -> Constituent:
    agreement = grammar.agreement(phrase)
    owned = lemma.split()[-1] in grammar.words.late_possessives.values()
    own = (owned or grammar.is_in("determiners.definite", lemma)) and not phrase.number
    if slot.role == "complement" and slot.agreement and (own or lemma in grammar.question_words):
        agreement = replace(slot.agreement, gender=phrase.gender or slot.agreement.gender)
    forms = grammar.words.pronouns.get(lemma) or grammar.words.determiners.get(lemma, (lemma,) * 4)
    if not forms[cell(agreement)]:
        raise grammar.error(phrase.node, f"has no number={agreement.number!r} of this pronoun")
    *articles, form = forms[cell(agreement)].split(" ")
    the = grammar.language.definite_article
    if articles and grammar.words.determiner_lemma(articles[0]) == the:
        said = grammar.plain_word(phrase, " ".join([*articles[1:], form]))
        said.words.insert(0, Terminal(articles[0], the, "DET", "det", said.head))
    else:
        said = grammar.plain_word(phrase, forms[cell(agreement)])
    said.head.features = nominal_features(agreement)
    return said


def _relative(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    lemma = phrase.lemma
    if lemma in ("", grammar.language.relatives[1]):
        lemma = grammar.language.relatives[2 if slot.preposition else slot.role != "subject"]
    said = _agreeing_pronoun(grammar, phrase, lemma, replace(slot, agreement=None))
    said.head.lemma = lemma
    said.head.features["PronType"] = "Rel"
    return said


def is_clitic(grammar: State, phrase: Phrase) -> bool:
    stressed = phrase.preposition or phrase.modifiers or phrase.apposition or phrase.quoted
    stressed = stressed or phrase.closed or phrase.determiner or "emphatic" in phrase.wording
    return grammar.is_personal(phrase) and not stressed and phrase.position not in ("after", "last")
