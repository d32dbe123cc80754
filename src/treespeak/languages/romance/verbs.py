"""The verb with its auxiliaries, and the one on which clitics lean."""

from dataclasses import dataclass

from treespeak.grammar.phrases import Agreement, Phrase
from treespeak.grammar.terminals import Terminal, function_words
from treespeak.languages.romance.differences import State
from treespeak.languages.romance.plans import Fields, Verb, VerbGroup
from treespeak.languages.romance.tables import nominal_features, verb_number
from treespeak.trees.tree import Node


@dataclass(frozen=True, slots=True)
class _Auxiliary:
    lemma: str
    kind: str
    takes: str
    marker: str = ""


def takes_be(grammar: State, lemma: str, transitive: bool = False, reflexive: bool = False) -> bool:
    """Whether a verb's perfect is made with être or essere."""
    if "verbs.perfect_with_be" not in grammar.words.classes:
        return False
    return reflexive or (not transitive and grammar.is_in("verbs.perfect_with_be", lemma))


def verb_group(grammar: State, verb: Verb, phrase: Phrase | None = None) -> VerbGroup:
    """`phrase` is the clause that the main verb says, if it is in a built tree."""
    node = phrase.node if phrase else Node(verb.lemma)
    features = _first_features(grammar, verb, node)
    auxiliaries = _auxiliaries(grammar, verb, node)
    words: list[Terminal] = []
    host = 0
    for auxiliary, following in zip(auxiliaries, [*auxiliaries[1:], None], strict=False):
        word = grammar.inflect(grammar.entry(auxiliary.lemma, "VERB"), features)
        word.upos, word.relation = "AUX", "aux:pass" if auxiliary.kind == "passive" else "aux"
        words += [word, *function_words(auxiliary.marker, "ADP", "mark", word)]
        host = len(words) if auxiliary.kind in grammar.language.clitic_barriers else host
        features = {"VerbForm": auxiliary.takes}
        if auxiliary.kind == "passive":
            features |= _participle(verb.agreement) | {"Voice": "Pass"}
        elif auxiliary.kind == "perfect" and following is None:
            features |= _participle(verb.participle)
        elif auxiliary.kind == "perfect":
            agrees = auxiliary.lemma == grammar.language.be
            features |= _participle(verb.agreement if agrees else None)
    entry = grammar.entry(verb.lemma, "VERB")
    main = (
        grammar.head_word(phrase, features, entry) if phrase else grammar.inflect(entry, features)
    )
    if verb.lemma == grammar.language.existential_verb[0]:
        main.form = grammar.words.existential_forms.get(main.form, main.form)
    if verb.mood == "Imp" and not verb.negated:
        main.form = grammar.words.commands.get(main.form, main.form)
    for word in words:
        word.head = word.head if word.relation == "fixed" else main
    words.append(main)
    return VerbGroup(words, main, words[host])


def _auxiliaries(grammar: State, verb: Verb, node: Node) -> list[_Auxiliary]:
    language = grammar.language
    chain = []
    if verb.modal:
        lemma, _, marker = verb.modal.partition(" ")
        if not grammar.morphology.find(lemma, "VERB") and lemma not in grammar.lexicon.forms:
            raise grammar.error(node, f"has no modal {verb.modal!r}")
        marker = marker or grammar.listed_under("infinitive", lemma) or ""
        chain.append(_Auxiliary(lemma, "modal", "Inf", marker))
    if "Prog" in verb.aspect:
        lemma, takes, marker = language.progressive
        chain.append(_Auxiliary(lemma, "progressive", takes, marker))
    if verb.passive and verb.form != "Part":
        lemma = language.progressive_passive if "Prog" in verb.aspect else ""
        chain.append(_Auxiliary(lemma or language.be, "passive", "Part"))
    if "Perf" in verb.aspect:
        future = bool(chain) and grammar.is_in("verbs.future", chain[0].lemma)
        at = int(bool(verb.modal) and (future or not language.perfect_modals))
        if at == len(chain):
            with_be = verb.with_be
        elif chain[at].kind == "modal":
            own = verb.reflexive or verb.passive or verb.lemma == language.be
            with_be = language.modals_take_be and verb.with_be and not own
        else:
            with_be = takes_be(grammar, chain[at].lemma)
        chain.insert(at, _Auxiliary(language.be if with_be else language.have, "perfect", "Part"))
    return chain


def _first_features(grammar: State, verb: Verb, node: Node) -> dict[str, str]:
    if verb.form == "Part":
        if verb.aspect:
            raise grammar.error(node, "has no aspect in a participle")
        return {"VerbForm": "Part", "Voice": "Pass"} | _participle(verb.agreement)
    person, number = verb.agreement.person, verb_number(verb.agreement)
    if verb.form != "Fin":
        shown = {"Number": number, "Person": person} if verb.personal else {}
        return {"VerbForm": verb.form} | shown
    features = {"Mood": verb.mood, "Number": number, "Person": person, "VerbForm": "Fin"}
    if verb.mood == "Imp":
        if (person, number) == ("1", "Sing") or verb.aspect:
            raise grammar.error(node, "has no command with an aspect, or in the first singular")
        return grammar.rules.command_features(grammar, verb, features, node)
    if verb.mood == "Cnd":
        return features
    return features | {"Tense": verb.tense}


def command_features(
    grammar: State, verb: Verb, features: dict[str, str], node: Node
) -> dict[str, str]:
    """The subjunctive serves for all but a positive command in the second person."""
    if verb.negated or features["Person"] != "2":
        return features | {"Mood": "Sub", "Tense": "Pres"}
    return features


def _participle(agreement: Agreement | None) -> dict[str, str]:
    return {"Tense": "Past"} | nominal_features(agreement or Agreement())


def follows_host(grammar: State, fields: Fields) -> bool:
    """Whether clitics follow the verb on which they lean."""
    verb, host = fields.verb, fields.group.host
    return host.features["VerbForm"] != "Fin" or (verb.mood == "Imp" and not verb.negated)
