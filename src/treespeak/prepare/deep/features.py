"""The features of a deep node: its word's own, less agreement, plus its function words'."""

import re

from treespeak.prepare.deep.syntax import WORDS, Grammar, Phrase

_DROPPED = {upos: {*own, *WORDS["dropped.always"]} for upos, own in WORDS["dropped"].items()}
# The first type that one of a word's punctuation marks shows is the one that it gets.
_CLAUSE_TYPES = re.compile(r"(?P<Sus>\.{2,})|(?P<Par>:)|(?P<Int>\?)|(?P<Exc>!+)|(?P<Dec>\.)")


def deep_features(phrase: Phrase, grammar: Grammar, true_tense: bool) -> dict[str, str]:
    """The features of the word's node."""
    dropped = _DROPPED.get(phrase.upos, _DROPPED["other"])
    features = {name: value for name, value in phrase.features.items() if name not in dropped}
    if features.get("Mood", "Imp") != "Imp":
        del features["Mood"]
    verbs, marks = [], []
    for each in phrase.dependents:
        if each.kind == "det" and each.lemma in grammar.articles:
            features["Definite"] = grammar.articles[each.lemma]
        elif each.kind == "punct" and (mark := _CLAUSE_TYPES.fullmatch(each.lemma)):
            marks.append((mark.lastindex, str(mark.lastgroup)))
        elif each.kind in ("aux", "cop") and each.relation != "aux:caus":
            verbs.append(each)
    if marks:
        features["ClauseType"] = min(marks)[1]
    if verbs:
        features |= _from_auxiliaries(phrase, verbs, grammar)
        if tense := _tense(phrase, verbs, grammar, true_tense):
            features["Tense"] = tense
    return features


def dummy_features(phrase: Phrase) -> dict[str, str] | None:
    """The features of the subject that a verb's agreement implies, if it implies one."""
    agreement: dict[str, str] = {}
    verbs = [phrase, *(verb for verb in phrase.having("aux") if verb.relation != "aux:caus")]
    for verb in sorted(verbs, key=Phrase.is_finite):
        agreement |= verb.features
    if agreement.get("VerbForm") != "Fin" or agreement.keys().isdisjoint(("Person", "Number")):
        return None
    features = {name: agreement.get(name, "-") for name in ("Gender", "Number", "Person")}
    return features | {"PronType": "Prs"}


def _from_auxiliaries(phrase: Phrase, verbs: list[Phrase], grammar: Grammar) -> dict[str, str]:
    features = {}
    plain = [verb for verb in verbs if verb.relation == "aux"]
    lemmas = {verb.lemma for verb in plain}
    participle = phrase.features.get("VerbForm") == "Part" or grammar.perfect_copulas
    progressive = grammar.progressive in lemmas
    perfect = not lemmas.isdisjoint(grammar.perfect) and (participle or progressive)
    if perfect or progressive:
        features["Aspect"] = "Perf" * perfect + "Prog" * progressive
    for verb in reversed(plain):
        if verb.lemma in grammar.moods:
            features["Mood"] = grammar.moods[verb.lemma]
    if phrase.upos not in ("VERB", "AUX") and "Person" not in phrase.features:
        for verb in verbs:
            if verb.kind == "aux" and "Person" in verb.features:
                features["Person"] = verb.features["Person"]
    if (
        verbs[0].relation == "aux:pass"
        and not verbs[0].is_finite()
        and not phrase.having("nsubj", "csubj", "xcomp", "ccomp", "obj")
        and not any(each.relation == "obl:arg" for each in phrase.dependents)
    ):
        features["Voice"] = "Pass"
    return features


def _tense(phrase: Phrase, verbs: list[Phrase], grammar: Grammar, true_tense: bool) -> str | None:
    """The tense that the auxiliaries or the copula give, in place of the word's own."""
    for verb in verbs:
        if true_tense and grammar.modal_forms.get(verb.word.form.lower()) == grammar.future:
            return "Fut"
        if verb.relation == "aux" and verb.lemma == grammar.future:
            # The official files leave "will be going" without a tense if "going" is a gerund.
            return None if phrase.features.get("VerbForm") == "Ger" else "Fut"
    for verb in verbs:
        if verb.kind == "aux" and verb.is_finite():
            if verb.relation == "aux" and grammar.present_auxiliaries:
                own = true_tense and verb.lemma not in grammar.moods
                return verb.features.get("Tense", "Pres") if own else "Pres"
            return verb.features.get("Tense")
    if true_tense or "Tense" not in phrase.features:
        for verb in verbs:
            if verb.kind == "cop" and (verb.dropped or true_tense):
                return verb.features.get("Tense")
    return None
