"""Noun phrases: articles, determiners, possessives, counts, and the modifiers on either side."""

import re
from dataclasses import replace

from treespeak.grammar.phrases import Agreement, Phrase, Slot
from treespeak.grammar.terminals import Constituent, Terminal, function_words
from treespeak.languages.romance.adjectives import adjective_rank, graded
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.government import complement_words
from treespeak.languages.romance.pronouns import pronoun_agreement
from treespeak.languages.romance.tables import nominal_features
from treespeak.languages.romance.vocabulary import article_word, determiner_word

# Million and its like are nouns: deux millions de clients.
_LARGE = re.compile(r"[mb]il+[ih](?:[oó]n(?:e?s|e|i)?|ão|ões|ards?|ard[oi])$|[mb]ill[oó]n(es)?$")


def stands_for_noun(phrase: Phrase) -> bool:
    """An adjective with a determiner. As a predicate it still agrees with its subject."""
    predicate = phrase.node.options.get("role") == "complement" and not phrase.gender
    article = phrase.definite and not (predicate and phrase.definite == "Def")
    return bool(article or phrase.determiner or phrase.owner or phrase.count)


def settle_nominal(grammar: State, phrase: Phrase) -> None:
    if phrase.kind == "adjective":
        phrase.kind, phrase.gender = "noun", phrase.gender or "Masc"
    if phrase.kind == "name" and phrase.definite and (title := re.match(r"(\w+) d", phrase.lemma)):
        known = grammar.morphology.find(title[1].lower(), "NOUN")  # el Concilio de Trento
        phrase.gender = phrase.gender or (known.gender if known and known.gender != "Com" else "")
    if phrase.owner and phrase.owner.kind == "word":
        phrase.determiner = f"{phrase.determiner} {phrase.owner.lemma}".strip()
        phrase.determiner_node, phrase.owner = phrase.owner.node, None
    for each in list(phrase.modifiers):
        quantity = each.kind == "adverb" and grammar.is_in("determiners.quantifier", each.lemma)
        plain = not (phrase.determiner or phrase.count or each.given or each.modifiers)
        if plain and phrase.kind == "noun" and (quantity or each.lemma in grammar.predeterminers):
            phrase.determiner, phrase.determiner_node = each.lemma, each.node
            phrase.modifiers.remove(each)
    if phrase.determiner:
        _settle_determiner(grammar, phrase)
    if phrase.count:
        amount = grammar.amount(phrase.count.leaves()[-1])
        if phrase.count.value in ("measure", "money", "percent"):
            return
        number = "Sing" if amount is not None and not grammar.is_plural(amount) else "Plur"
        if (phrase.number, number) == ("Sing", "Plur") and not phrase.node.id:
            raise grammar.error(phrase.node, "cannot keep this singular with its count")
        phrase.number = number
    for each in [each for each in phrase.modifiers if each.degree == "Sup"]:
        alone = replace(each, modifiers=[])
        if each.kind == "adjective" and grammar.precedes_noun(alone, phrase):
            phrase.modifiers += [below for below in each.modifiers if below.preposition]
            each.modifiers = [below for below in each.modifiers if not below.preposition]


def _settle_determiner(grammar: State, phrase: Phrase) -> None:
    """Leave the lemmas of the determiner, with "the" and "a" as `definite`."""
    if _quantifier(grammar, phrase):
        return
    lemmas = []
    for form in phrase.determiner.split():
        lemma = grammar.words.determiner_lemma(form)
        if lemma is None:
            raise grammar.error(phrase.node, f"has no determiner {form!r}")
        forms = grammar.words.determiners[lemma]
        if form in forms[2:] and form not in forms[:2]:
            if phrase.number == "Sing":
                raise grammar.error(phrase.node, f"cannot say {form!r} with a singular")
            phrase.number = "Plur"
        if lemma in (grammar.language.definite_article, grammar.language.indefinite_article):
            phrase.definite = "Def" if lemma == grammar.language.definite_article else "Ind"
        else:
            lemmas.append(lemma)
    phrase.determiner = " ".join(lemmas)


def _quantifier(grammar: State, phrase: Phrase) -> str:
    """A determiner that does not agree, and takes "of": beaucoup de, la mayoría de."""
    bare = phrase.determiner.removesuffix(f" {grammar.language.of}")
    partitive = grammar.is_in("determiners.partitive", bare)
    return bare if partitive or grammar.is_in("determiners.quantifier", bare) else ""


def own_agreement(grammar: State, phrase: Phrase) -> Agreement:
    if phrase.kind == "pronoun":
        return pronoun_agreement(grammar, phrase)
    if phrase.kind == "value":
        return _value_agreement(grammar, phrase)
    if place := phrase.kind == "name" and grammar.listed_under("places", phrase.lemma):
        number = phrase.number or ("Plur" if place.endswith("Plur") else "Sing")
        return Agreement("3", number, phrase.gender or place.removesuffix("Plur"))
    if phrase.upos == "ADJ":
        return Agreement("3", phrase.number or "Sing", phrase.gender.replace("Neut", "Masc"))
    flags = grammar.entry_of(phrase).flags
    if "plural" in flags and phrase.given.get("number") == "Sing":
        raise grammar.error(phrase.node, "has this noun only in the plural")
    number = "Plur" if "plural" in flags else phrase.number or "Sing"
    if number == "Plur" and "feminine_plural" in flags:
        return Agreement("3", number, "Fem")
    return Agreement("3", number, grammar.gender(phrase))


def _value_agreement(grammar: State, phrase: Phrase) -> Agreement:
    if phrase.value == "time" and "time" in grammar.values["articles"]:
        return Agreement("3", "Sing" if phrase.lemma.startswith("01") else "Plur", "Fem")
    singular = phrase.value == "percent" and grammar.language.singular_percentages
    amount = None if singular else grammar.amount(phrase)
    plural = amount is not None and grammar.is_plural(amount)
    number, gender = phrase.number or ("Plur" if plural else "Sing"), "Masc"
    millions = "compact" in phrase.node.options and amount and abs(amount) >= 10**6
    if grammar.grain(phrase) in ("measure", "money", "weekday") and not millions:
        gender = grammar.value_gender(phrase, number)  # las 2 horas, na quarta-feira
    return Agreement("3", number, phrase.gender or gender)


def nominal(grammar: State, phrase: Phrase, slot: Slot) -> Constituent:
    agreement = grammar.agreement(phrase)
    said = _noun(grammar, phrase, slot, agreement)
    head = said.head
    outer: list[Terminal] = []
    uncounted: list[Terminal] = []
    before: list[Terminal] = []
    after: list[Terminal] = []
    owner = phrase.owner if not _possessive(grammar, phrase.owner) else None
    owning = Slot("owner", phrase, preposition=grammar.language.of)
    for each in grammar.in_order(phrase.modifiers, phrase):
        if owner and (grammar.rank(each, phrase) > 4 or each.position == "last"):
            after += grammar.say(owner, owning, head)
            owner = None
        words = grammar.noun_modifier(each, phrase, head)
        attribute = each.first.kind == "adjective" and not each.preposition
        adverb = each.kind == "adverb" and each.position not in ("after", "last")
        if adverb and phrase.upos == "ADJ" and each.position != "first":  # los muy ricos
            before += words
        elif each.position == "first" or (adverb and not _follows(grammar, each, phrase)):
            outer += words
        elif phrase.count and grammar.is_in("adjectives.before_count", each.lemma):  # altri sei
            uncounted += words
        elif grammar.precedes_noun(each, phrase) if attribute else each.position == "before":
            before += words
        else:
            after += words
    after += grammar.say(owner, owning, head)
    after += complement_words(grammar, phrase, slot, head)
    count = _count(grammar, phrase, agreement, head)
    if large := next((each for each in count if _LARGE.search(each.form)), None):
        several = large.form.endswith(("s", "i"))  # os dois milhões de vacinas
        agreement = Agreement("3", "Plur" if several else "Sing", "Masc")
    early, late = _determiners(grammar, phrase, slot, head, bool(before), agreement)
    said.words = outer + early + uncounted + count + before + said.words + late + after
    return said


def _follows(grammar: State, adverb: Phrase, noun: Phrase) -> bool:
    quantified = noun.count or noun.kind == "value" or noun.determiner
    return not (adverb.position or quantified or grammar.is_in("adverbs.focus", adverb.lemma))


def _noun(grammar: State, phrase: Phrase, slot: Slot, agreement: Agreement) -> Constituent:
    if phrase.upos == "ADJ":
        return graded(grammar, phrase, agreement)
    if phrase.kind == "value":
        return grammar.value(phrase, agreement, "count" if slot.role == "count" else "")
    if phrase.kind == "name":
        said = grammar.plain_word(phrase)
        said.head.fixed, said.head.entry = True, grammar.entry_of(phrase)
        said.head.features = nominal_features(agreement)
        return said
    entry = grammar.entry_of(phrase)
    features = nominal_features(agreement)
    word = grammar.head_word(phrase, features, entry)
    return Constituent(word, [word])


def _count(grammar: State, phrase: Phrase, agreement: Agreement, head: Terminal) -> list[Terminal]:
    count = phrase.count
    if count is None:
        return []
    for each in count.leaves():
        each.gender = agreement.gender
    words = grammar.say(count, Slot("count", phrase), head)
    number = grammar.said[count].head
    amount = grammar.amount(count) if count.value == "verbatim" and not count.form else None
    if amount is not None and count.lemma.islower():
        number.form = grammar.cardinal(int(amount), agreement, "count")
    if count.value in ("measure", "money", "percent") or _LARGE.search(number.form):
        words += function_words(grammar.language.of, "ADP", "case", head)
    return words


def _possessive(grammar: State, owner: Phrase | None) -> str:
    if owner is None or owner.kind != "pronoun" or owner.modifiers or owner.preposition:
        return ""
    if owner.antecedent:
        return grammar.language.whose
    row = grammar.words.personals.get(owner.lemma)
    return row.possessive if row else ""


def _determiners(
    grammar: State,
    phrase: Phrase,
    slot: Slot,
    head: Terminal,
    adjectives: bool,
    agreement: Agreement,
) -> tuple[list[Terminal], list[Terminal]]:
    """The words before the count, and a possessive that must follow the noun."""
    quantifier = _quantifier(grammar, phrase)
    lemmas = [] if quantifier else phrase.determiner.split()
    possessives = grammar.words.possessives | {grammar.language.whose}
    owned = _possessive(grammar, phrase.owner)
    if owned and possessives.intersection(lemmas):
        raise grammar.error(phrase.node, "cannot give a noun two possessives")
    possessive = owned or next((each for each in lemmas if each in possessives), "")
    outer = [each for each in lemmas if each in grammar.predeterminers]
    inner = [each for each in lemmas if grammar.is_in("determiners.after_article", each)]
    central = [each for each in lemmas if each not in (*outer, *inner, possessive)]
    if central and (phrase.definite or len(central) > 1):
        raise grammar.error(phrase.node, f"cannot say {central[0]!r} with another determiner")
    definite = "" if central else _definiteness(grammar, phrase, slot, possessive, bool(outer))
    is_late = bool(possessive and (central or definite == "Ind") and grammar.words.late_possessives)

    def agreeing(lemmas: list[str]) -> list[Terminal]:
        return [determiner_word(grammar, each, agreement, head) for each in lemmas]

    given = agreeing(outer) + agreeing(central) + agreeing(inner)
    if quantifier:
        given = function_words(quantifier, "ADV", "advmod", head)
        if grammar.words.determiner_lemma(given[0].form) == grammar.language.definite_article:
            given[0].upos = "DET"  # It contracts: nella maggior parte.
        given += function_words(grammar.language.of, "ADP", "det", head)
    lead = len(given) - len(inner)
    adjectives |= bool(inner)
    article = grammar.article(phrase, slot, definite, head, adjectives)
    if article and agreement != grammar.agreement(phrase):
        article = [article_word(grammar, True, agreement, head)]
    late = grammar.late_possessive(possessive, phrase, head) if is_late else []
    own = agreeing([possessive]) if possessive and not is_late else []
    if phrase.owner and owned:
        (own or late)[-1].node = phrase.owner.node
        grammar.said[phrase.owner] = Constituent((own or late)[-1], own or late)
    if phrase.determiner_node:
        carriers = given or ([] if owned else own + late) or article
        if carriers:
            carriers[0].node = phrase.determiner_node
        else:
            grammar.omitted.add(phrase.determiner_node)
    return given[:lead] + article + own + given[lead:], late


def _definiteness(grammar: State, phrase: Phrase, slot: Slot, possessive: str, all_of: bool) -> str:
    several = phrase.definite == "Ind" and phrase.number == "Plur"
    if "bare" in phrase.wording and (several or not phrase.definite):
        return ""
    definite = phrase.definite or grammar.unasked_article(phrase, slot, possessive)
    counted = phrase.count or grammar.agreement(phrase).number == "Plur"
    if (all_of and counted) or grammar.is_in("determiners.partitive", _quantifier(grammar, phrase)):
        definite = definite or "Def"
    if possessive and definite == "Def":
        return definite if grammar.article_before(possessive, phrase) else ""
    return definite


def unasked_article(grammar: State, phrase: Phrase, slot: Slot, possessive: str) -> str:
    """The article of a noun that was given none."""
    if phrase.kind == "value":
        return "Def" if grammar.grain(phrase) in grammar.values["articles"] else ""
    place = phrase.kind == "name" and grammar.listed_under("places", phrase.lemma)
    if place and slot.role not in ("root", "title", "attribute"):
        return "" if grammar.is_bare_place(phrase, slot) else "Def"
    if possessive or (phrase.owner and not (phrase.count or phrase.determiner)):
        return "Def"
    if grammar.is_in("determiners.with_definite", phrase.determiner):
        return "Def"
    superlative = any(each.first.degree == "Sup" for each in (phrase, *phrase.modifiers))
    return "Def" if superlative else ""


def article_before(grammar: State, possessive: str, phrase: Phrase) -> bool:
    return grammar.language.possessive_article and possessive != grammar.language.whose


def article(
    grammar: State, phrase: Phrase, slot: Slot, definite: str, head: Terminal, adjectives: bool
) -> list[Terminal]:
    """The article, if any. `adjectives` tells whether any stand before the noun."""
    # A count is indefinite already, and an article would make it rough: unos 20.
    if not definite or (definite == "Ind" and phrase.count):
        return []
    denied = slot.governor is not None and slot.governor.negated and not slot.preposition
    if definite == "Ind" and phrase.number == "Plur" and denied and _is_pivot(grammar, slot):
        return []  # no hay errores
    word = article_word(grammar, definite == "Def", grammar.agreement(phrase), head)
    if (phrase.gender, definite) == ("Neut", "Def"):
        word.form = grammar.language.neuter_article or word.form
    return [word]


def _is_pivot(grammar: State, slot: Slot) -> bool:
    """Whether a slot is the object, or what there is."""
    verb = slot.governor
    exists = verb is not None and verb.lemma in grammar.existentials and not verb.complement
    return slot.role == "object" or (slot.role == "subject" and exists)


def late_possessive(
    grammar: State, possessive: str, phrase: Phrase, head: Terminal
) -> list[Terminal]:
    if possessive not in grammar.words.late_possessives:
        raise grammar.error(phrase.node, f"cannot say {possessive!r} with another determiner")
    lemma = grammar.words.late_possessives[possessive]
    return [determiner_word(grammar, lemma, grammar.agreement(phrase), head)]


def noun_rank(grammar: State, modifier: Phrase, noun: Phrase) -> float:
    """The owner comes at 4."""
    first = modifier.first
    preposition = modifier.preposition or first.preposition
    if first.kind == "clause":
        return 7 if preposition else 8
    if not preposition:
        return adjective_rank(grammar, modifier, noun) if first.kind == "adjective" else 0.5
    bare = first.kind in ("noun", "adverb")
    bare &= not (first.definite or first.determiner or first.dependents())
    if preposition == grammar.language.of:
        return 5 if not bare else 3.5 * (first.number == "Plur")
    return 3.5 if bare and not modifier.members else 6
