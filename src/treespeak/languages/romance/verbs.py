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
    if not grammar.is_in("verbs.perfect_auxiliaries", grammar.language.be):
        return False
    transitive = transitive and not grammar.verb_has("intransitive", lemma)
    return reflexive or (not transitive and grammar.verb_has("perfect_with_be", lemma))


def verb_group(grammar: State, verb: Verb, phrase: Phrase) -> VerbGroup:
    features = _first_features(grammar, verb, phrase.node)
    auxiliaries = _auxiliaries(grammar, verb, phrase.node)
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
            agrees = verb.participle if "invariable" not in verb.wording else None
            features |= _participle(agrees)
        elif auxiliary.kind == "perfect":
            with_be = auxiliary.lemma == grammar.language.be and "invariable" not in verb.wording
            features |= _participle(verb.agreement if with_be else None)
    main = grammar.head_word(phrase, features, grammar.entry(verb.lemma, "VERB"))
    if verb.lemma == grammar.language.existential_verb[0]:
        main.form = grammar.words.existential_forms.get(main.form, main.form)
    if verb.mood == "Imp" and not verb.negated:
        main.form = grammar.words.commands.get(main.form, main.form)
    for word in words:
        word.head = word.head if word.relation == "fixed" else main
    words.append(main)
    if "climbed" in verb.wording:
        host = 0
    elif "unclimbed" in verb.wording:
        leaning = ("Fin", "Inf", "Ger", *["Part"] * ("proclitic" in verb.wording))
        hosts = (at for at, word in enumerate(words) if word.features.get("VerbForm") in leaning)
        host = max(hosts, default=0)
    return VerbGroup(words, main, words[host])


def settle_periphrasis(grammar: State, verb: Verb) -> None:
    """The tenses that are said with an auxiliary in another tense: va partir, avait mangé."""
    if "going-to" in verb.wording and verb.mood == "Ind":
        if verb.tense == "Fut" and verb.modal in ("", grammar.language.go):
            verb.modal, verb.tense = grammar.language.go, "Pres"
        elif verb.tense == "Past" and verb.modal:
            verb.tense = "Imp"
    if verb.tense == "Past" and "Perf" in verb.aspect and not _is_perfect_below(grammar, verb):
        verb.tense = "Imp"


def _is_perfect_below(grammar: State, verb: Verb) -> bool:
    """Peut avoir fait, as against a pu faire."""
    if not verb.modal or "perfect-modal" in verb.wording:
        return False
    future = grammar.is_in("verbs.future", verb.modal.partition(" ")[0])
    return future or "perfect-infinitive" in verb.wording or not grammar.language.perfect_modals


def _chosen(grammar: State, verb: Verb, kind: str) -> str:
    """The auxiliary of this kind that the clause's `wording` names, if any."""
    return min(verb.wording & grammar.words.classes.get(f"verbs.{kind}", frozenset()), default="")


def _auxiliaries(grammar: State, verb: Verb, node: Node) -> list[_Auxiliary]:
    language = grammar.language
    chain = []
    if verb.modal:
        lemma, _, marker = verb.modal.partition(" ")
        if not grammar.morphology.find(lemma, "VERB") and lemma not in grammar.lexicon.forms:
            raise grammar.error(node, f"has no modal {verb.modal!r}")
        if "gerund" in verb.wording:
            chain.append(_Auxiliary(lemma, "modal", "Ger"))
        else:
            marker = marker or grammar.governs("infinitive", lemma)
            chain.append(_Auxiliary(lemma, "modal", "Inf", marker))
    if "Prog" in verb.aspect:
        lemma, takes, marker = language.progressive
        if "infinitive" in verb.wording:  # está a ler
            takes, marker = "Inf", language.to
        chain.append(_Auxiliary(lemma, "progressive", takes, marker))
    if verb.passive and verb.form != "Part":
        lemma = _chosen(grammar, verb, "passive_auxiliaries")
        lemma = lemma or (language.progressive_passive if "Prog" in verb.aspect else "")
        if verb.aspect == "Perf" and lemma == language.progressive_passive:
            lemma = ""  # Venire has no perfect as an auxiliary.
        chain.append(_Auxiliary(lemma or language.be, "passive", "Part"))
    if "Perf" in verb.aspect:
        at = int(_is_perfect_below(grammar, verb))
        lemma = _chosen(grammar, verb, "perfect_auxiliaries")
        if at == len(chain):
            with_be = verb.with_be
        elif chain[at].kind == "modal":
            own = verb.reflexive or verb.passive or verb.lemma == language.be
            with_be = language.modals_take_be and verb.with_be and not own
        else:
            with_be = takes_be(grammar, chain[at].lemma)
            lemma = "" if lemma in (language.be, language.have) else lemma
        lemma = lemma or (language.be if with_be else language.have)
        chain.insert(at, _Auxiliary(lemma, "perfect", "Part"))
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
        return grammar.command_features(verb, features, node)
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
