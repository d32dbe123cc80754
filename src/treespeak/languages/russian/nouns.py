"""Russian noun phrases: nouns, values and pronouns, in their cases and with their dependents."""

import re
from dataclasses import replace

from treespeak.grammar.rules import Agreement, Constituent, Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import in_commas
from treespeak.grammar.words.values import AMOUNTS
from treespeak.languages.russian import CLAUSES, NOUNS, NUMBERS, numbers, order, pronouns, ruled
from treespeak.languages.russian.agreement import is_animate, number_of, relative_lemma
from treespeak.languages.russian.declension import CASES
from treespeak.languages.russian.government import case_of
from treespeak.languages.russian.pronouns import PERSONAL, POSSESSIVES, agreeing, say_determiner
from treespeak.languages.russian.spelling import locative
from treespeak.languages.russian.verbs import DATIVE_MODALS


def nominal(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    case, animate = case_of(grammar, phrase, slot), is_animate(grammar, phrase)
    if slot.role == "title" and not phrase.case:
        person = is_animate(grammar, slot.governor)
        case = ruled("title_case", phrase, titled=slot.governor, person=person) or case
    if case in ("Dat", "Ins") and phrase.node not in grammar.choices.written:
        numbers.keep_case(phrase)
    case = "Gen" if case in ("Nom", "Acc") and numbers.rough_words(phrase) else case
    if (phrase.count or phrase.value in ("measure", "money")) and slot.role == "attribute":
        raise grammar.error(phrase.node, "needs an adjective for this, such as 'пятизвёздочный'")
    kept = phrase.node.options.get("vague")  # what a form is that stands for its lemma
    if kept in (*CASES, "Plur") and kept not in (case, phrase.number) and not phrase.case:
        raise grammar.error(phrase.node, "does not know how this word declines")
    if phrase.kind == "value":
        head = _say_value(grammar, phrase, case, slot if slot.role == "count" else None)
        agreement = grammar.own_agreement(phrase)
        attribute = Slot("attribute", phrase, case, agreement=agreement)
        return _with_dependents(grammar, phrase, slot, head, attribute, attribute)
    entry, number = grammar.entry_of(phrase), number_of(grammar, phrase)
    gender = grammar.gender(phrase) if "plural" not in entry.flags else ""
    if entry.gender == "Com" or phrase.kind == "name":
        gender = grammar.own_agreement(phrase).gender or gender
    outer = inner = Slot("attribute", phrase, case, agreement=Agreement("3", number, gender))
    own, special, count = (case, number), None, phrase.count
    if count:
        last = count.leaves()[-1]
        size = "round" if last.value in AMOUNTS else numbers.size_of_value(grammar, last)
        as_genitive = case == "Acc" and animate and last.lemma in NUMBERS.animate
        cells = numbers.counted(size, "Gen" if as_genitive else case, entry)
        if number == "Sing" and size in ("many", "round"):
            cells = ("Gen", "Sing", "Gen", "Sing")
        elif last.lemma not in NUMBERS.uncounted and last.value != "percent":
            special = numbers.counted_form(entry, size, "Gen" if as_genitive else case)
        own = cells[0], cells[1]
        inner = replace(inner, case=cells[2], agreement=Agreement("3", cells[3], gender))
    features = {"Case": own[0], "Number": own[1]} | ({"Gender": gender} if gender else {})
    if own[0] == "Acc":
        features["Animacy"] = "Anim" if animate else "Inan"
    head = grammar.head_word(phrase, features, entry)
    if own == ("Loc", "Sing"):
        special = locative(phrase.lemma, slot.preposition)
    elif own == ("Gen", "Plur") and phrase.lemma == "год" and not count:
        numbered = any(each.first.lemma[0].isdigit() for each in phrase.modifiers)
        special = "годов" if numbered else None
    if special and not phrase.form and not grammar.lexicon.form(entry.lemma, features):
        head.form = special
    if count:
        agreement = Agreement("3", "Plur" if "plural" in entry.flags else "Sing", gender)
        grammar.say(count, Slot("count", phrase, case, agreement=agreement), head)
    return _with_dependents(grammar, phrase, slot, head, outer, inner)


def _role(grammar: Grammar, modifier: Phrase, noun: Phrase) -> str:
    """A name is a title only of what it can name: посол Иванов, but посол Швеции."""
    role, first = grammar.role_under_noun(modifier), modifier.first
    if first.kind == "adjective" and (first.gender or first.number) and not first.case:
        return "modifier"  # It stands for a noun of its own.
    if first.kind == "name" and first.case == "Nom" and not modifier.preposition:
        return "title"
    titled = (role, first.kind) == ("title", "name") and noun.kind in ("noun", "name")
    if not titled or "apposed" in modifier.wording or first.lemma.isascii():
        return role
    if not is_animate(grammar, noun):
        owns = first.lemma in NOUNS.owners and noun.lemma not in NOUNS.states
        owns |= noun.number == "Plur" and not modifier.members and not first.number
        classed = noun.lemma in NOUNS.classifiers and not owns
        return role if modifier.quoted or classed else "modifier"
    named, title = grammar.entry_of(first), grammar.entry_of(noun)
    wife = (title.gender, named.gender) == ("Fem", "Masc") and not named.guessed  # жена Ивана
    things = (e for e in noun.modifiers if e.is_nominal and not is_animate(grammar, e))
    other = wife or (noun.lemma in NOUNS.relational and all(e.preposition for e in things))
    own = " " in first.lemma if modifier.quoted else is_animate(grammar, modifier) and not other
    return role if own else "modifier"


def _with_dependents(
    grammar: Grammar, phrase: Phrase, slot: Slot, head: Terminal, outer: Slot, inner: Slot
) -> Constituent:
    """`outer` is for what precedes a count, and `inner` for what follows. The count is said."""
    agreement = outer.agreement or Agreement()
    features = agreeing(agreement, outer.case or "Nom", is_animate(grammar, phrase))
    determiners = pronouns.say_determiners(grammar, phrase, features, head)
    items: list[order.Item] = [(1 if phrase.lemma in PERSONAL else -30, None, determiners)]
    items.append((0, phrase, [head]))
    both = phrase.count and phrase.count.lemma in ("оба", "обе")  # оба эти дома
    items.append((-35 if both else -20, phrase.count, grammar.extract(phrase.count)))
    if owner := phrase.owner:
        within = replace(outer, role="owner", subject=slot.subject)
        possessive = all(_possessive_of(grammar, each, within) for each in owner.leaves())
        within = within if possessive else Slot("owner", phrase, "Gen", subject=slot.subject)
        items.append((-25 if possessive else 10, owner, grammar.say(owner, within, head)))
    for each in grammar.in_order(phrase.modifiers, phrase):
        role = _role(grammar, each, phrase)
        if role == "relative" and each.modal in DATIVE_MODALS and not is_animate(grammar, phrase):
            each.person = each.person or "3"  # so a thing is not its subject: что нужно решить
        participle = each.first.verb_form == "Part"
        if role == "attribute" or participle:
            follows = any(order.follows_head(e) for e in each.first.dependents() if e.lemma != "же")
            early = follows or (phrase.count and order.adjective_rank(each) < 0)
            said = grammar.say(each, outer if early else inner, head)
            if follows and each.position not in ("before", "first"):
                apart = in_commas(said, grammar.said[each].head)
                items.append((30, each, said if order.is_compared(each) else apart))
            else:
                items.append((-22 if early else -10, each, said))
            continue
        apposed = "apposed" in each.wording or each.preposition in CLAUSES.including
        case = (outer.case or "Nom") * (role == "title" or apposed)
        case = case or "Gen" * (each.first.kind == "adjective" and not each.preposition)
        within = Slot(role, phrase, case, agreement=grammar.agreement(phrase), subject=slot.subject)
        late = each.kind == "name" and phrase.kind == "noun" and is_animate(grammar, phrase)
        place = {"title": 25 if late else 5, "relative": 40}.get(role, 20)  # посол Швеции Линд
        place += role == "modifier" and apposed
        if each.first.kind in ("adverb", "word") and not each.preposition:
            place = 20 if each.lemma in order.AFTER_NOUN else -40
            place = -29 if each.lemma == "же" and phrase.determiner else place
        items.append((place, each, grammar.say(each, within, head)))
    if below := phrase.complement:
        within = Slot("complement", phrase, "" if below.is_clause else "Gen", subject=slot.subject)
        items.append((35 if below.is_clause else 15, below, grammar.say(below, within, head)))
    return Constituent(head, order.arranged(items, phrase))


def _say_value(grammar: Grammar, phrase: Phrase, case: str, slot: Slot | None = None) -> Terminal:
    agreement = (slot and slot.agreement) or Agreement(gender=phrase.gender or "Masc")
    gender = "Plur" if agreement.number == "Plur" else agreement.gender
    animate = slot is not None and is_animate(grammar, slot.governor)
    word = grammar.value(phrase, agreement, case).head
    spelt = numbers.spell(int(phrase.lemma)) if phrase.node.options.get("words") else ""
    foreign = not str(phrase.node.options.get("locale", "ru")).startswith("ru")
    if phrase.form or phrase.upos == "X" or foreign:
        return word
    if spelt or (phrase.value == "verbatim" and re.search("[^\\W0-9]", phrase.lemma)):
        form = numbers.decline_number(spelt or phrase.lemma, case, gender, animate)
        if form is None:
            raise grammar.error(phrase.node, f"has no such number word in the case {case}")
        word.form, word.lemma = form, spelt or word.lemma
    elif phrase.value == "date":
        word.form = numbers.decline_date(grammar, phrase, word.form, case)
    elif phrase.value in ("money", "measure") or "compact" in phrase.node.options:
        word.form = numbers.decline_amount(grammar, phrase, word.form, case)
    return word


def say_pronoun(grammar: Grammar, phrase: Phrase, slot: Slot) -> Constituent:
    case, lemma = case_of(grammar, phrase, slot), phrase.lemma.lower()
    owns = slot.role == "owner" and slot.agreement
    possessive = _possessive_of(grammar, phrase, slot) if owns else None
    relative = phrase.antecedent if lemma in ("", "который", "кто", "что") else None
    if relative and not possessive:
        lemma = relative_lemma(grammar, phrase, relative)
    elif lemma in PERSONAL and not possessive:
        oblique = slot.role not in ("subject", "root", "agent") and case != "Nom"
        same = oblique and phrase.given.get("reflexive", True) and grammar.reflects(phrase, slot)
        if phrase.reflexive and not same:
            raise grammar.error(phrase.node, "has no reflexive pronoun in the nominative")
        lemma = "себя" if same else lemma
    elif phrase.reflexive and lemma not in ("себя", "свой") and possessive != "свой":
        raise grammar.error(phrase.node, "has no reflexive of this pronoun")
    agreement = grammar.agreement(phrase)
    if possessive:
        noun = agreeing(slot.agreement or agreement, case, is_animate(grammar, slot.governor))
        head = say_determiner(grammar, possessive, noun)
    elif form := pronouns.decline_pronoun(lemma, case, slot.preposition):
        head = Terminal(form, lemma, "PRON", features={"Case": case})
    elif pronouns.determiner_lemma(lemma) in ((lemma, ""), ("многие", "Plur")):
        features = agreeing(agreement, case, is_animate(grammar, phrase))
        head = say_determiner(grammar, lemma, features)
    elif lemma in numbers.QUANTIFIERS and (form := numbers.decline_number(lemma, case, "")):
        head = Terminal(form, lemma, "PRON")
    else:
        raise grammar.error(phrase.node, "has no such pronoun; give its nominative, as in 'она'")
    polite = phrase.lemma == "Вы" and head.form[0] == "в"
    head.form = phrase.form or (head.form.capitalize() if polite else head.form)
    head.node = phrase.node
    if not (phrase.modifiers or phrase.determiner):
        return Constituent(head, [head])
    case = "Gen" if head.form == "ничего" else case  # ничего нового
    attribute = Slot("attribute", phrase, case, agreement=agreement)
    for each in phrase.modifiers:
        if each.kind == "adjective" and not each.position:
            each.position = "after"
    return _with_dependents(grammar, phrase, slot, head, attribute, attribute)


def _possessive_of(grammar: Grammar, owner: Phrase, slot: Slot) -> str | None:
    lemma = owner.lemma.lower()
    if owner.kind != "pronoun" or owner.case or owner.preposition or lemma == "который":
        return None
    kept = any(each and each.given.get("reflexive") is False for each in (owner, slot.governor))
    if lemma in PERSONAL and not kept and grammar.reflects(owner, slot):
        return "свой"
    given = lemma in POSSESSIVES.values() or lemma == "ее"
    return lemma if given else POSSESSIVES.get(lemma)
