"""Active and passive in a parsed Russian clause."""

from treespeak.editing.clauses import Clause
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import move, swap
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import words
from treespeak.languages.russian import pronouns
from treespeak.languages.russian.determiners import UNCHANGING
from treespeak.languages.russian.editing import nouns, verbs
from treespeak.languages.russian.editing.forms import entry_of, is_short, reshape, spelt
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.verbs import short_features

_NO_PASSIVE = words("иметь стоить весить значить означать хотеть мочь знать")
_MEASURING = words("составлять составить насчитывать превышать превысить занимать занять")


def set_voice(draft: Draft, clause: Clause, passive: bool) -> None:
    if passive == verbs.is_passive(clause):
        return
    head = clause.head
    tense = verbs.tense_of(clause)
    if head.upos != "VERB" or not tense:
        raise refuse(f"{head.form!r} is not a finite verb with a tense")
    if others := verbs.sharing(draft, clause):
        raise refuse(f"{others[0].head.form!r} shares the subject, and would be left without it")
    if head.kind == "conj" and clause.subject is None:
        raise refuse(f"{head.form!r} shares its subject with another verb")
    (_to_passive if passive else _to_active)(draft, clause, tense)


def _to_passive(draft: Draft, clause: Clause, tense: str) -> None:
    head, agent, patient = clause.head, clause.subject, clause.head.first("obj")
    if patient is None or patient.having("case") or patient.features.get("Case") in ("Dat", "Ins"):
        raise refuse(f"{head.form!r} has no direct object")
    entry = entry_of(draft, head)
    if head.lemma.lower() in _MEASURING and (patient.upos == "NUM" or nouns.count_of(patient)):
        raise refuse(f"{patient.form!r} is a measure, and cannot be the subject of a passive")
    if (
        head.lemma.lower() in _NO_PASSIVE
        or head.lower.endswith(("ся", "сь"))
        or any(
            each.lower in ("себя", "собой") and not each.having("case") for each in head.dependents
        )
    ):
        raise refuse(f"{head.lemma!r} has no passive here")
    for each in head.having("advcl"):
        if each.features.get("VerbForm") == "Conv":
            raise refuse(f"{each.form!r} needs the subject to be the agent")
    was = verbs.agreement_of(draft, clause)
    if agent is None and was.person != "3":
        lemma = pronouns.personal(was)
        agent = Word(lemma, lemma, "PRON", "nsubj", {"Person": was.person}).attach(head)
        draft.put_before(verbs.group_start(draft, clause), agent)
    _replace_reflexives(draft, head, agent, was)
    if agent and not _is_fronted(agent):
        if draft.precedes(agent, patient) and not _is_fronted(patient):
            swap(draft, agent, patient)
        if draft.precedes(agent, head):
            move(draft, agent, head, after=True)
    nouns.set_case(draft, patient, "Nom")
    patient.relation = "nsubj:pass"
    if agent:
        nouns.set_case(draft, agent, "Ins")
        agent.relation = "obl:agent"
    clause.subject = patient
    agreement = verbs.agreement_of(draft, clause, fresh=True)
    auxiliary = verbs.finite_verb(clause)
    if verbs.is_perfective(draft, head):
        features = {"Tense": "Past", "VerbForm": "Part", "Voice": "Pass"}
        reshape(draft, head, short_features(agreement) | features, verbs.VERBAL, entry)
        copula = verbs.be(draft, head, "aux:pass", tense, agreement)
        start = head
        while (adverb := draft.before(start)) and adverb.head is head and verbs.is_manner(adverb):
            start = adverb
        draft.put_before(start, copula)
        if (particle := draft.after(head)) and particle.lower in ("бы", "ли", "же"):
            draft.put_after(copula, particle)
    elif auxiliary and auxiliary is not head:
        verbs.conjugate(draft, auxiliary, tense, agreement)
        reshape(draft, head, {"Voice": "Pass"}, entry=entry)
    else:
        head.features["Voice"] = "Pass"
        verbs.conjugate(draft, head, tense, agreement)
    for each in head.having("xcomp"):
        if each.upos == "ADJ":
            nouns.agree_word(draft, each, {"Number": agreement.number})


def _is_fronted(word: Word) -> bool:
    """A relative or a question word stays at the start of its clause."""
    return any(
        each.lemma.lower() in pronouns.QUESTION_WORDS for each in (word, *word.having("det"))
    )


def _replace_reflexives(draft: Draft, head: Word, owner: Word | None, agreement: Agreement) -> None:
    """Свой and себя mean the subject, which is about to be another."""
    found = [each for each in head.dependents if each is not owner]
    for word in found:
        attribute = word.head is not None and draft.precedes(word, word.head)
        if word.lemma.lower() == "себя" or (word.lemma.lower() == "свой" and attribute):
            lemma = pronouns.personal(agreement)
            if word.lemma.lower() == "себя":
                nouns.set_pronoun(draft, word, lemma)
                continue
            word.lemma = pronouns.POSSESSIVES[lemma]
            if word.lemma in UNCHANGING:
                word.respell(spelt(draft, word.lemma))
            else:
                reshape(draft, word, {}, entry=MORPHOLOGY.entry(word.lemma, "ADJ"))
        if word.kind not in ("acl", "advcl", "ccomp", "conj", "parataxis", "xcomp"):
            found += word.dependents


def _to_active(draft: Draft, clause: Clause, tense: str) -> None:
    head, patient = clause.head, clause.subject
    agent = head.first("obl:agent")
    auxiliary = verbs.finite_verb(clause)
    if agent is None:
        people = (each for each in head.having("obl", "iobj") if nouns.is_animate(each))
        agents = [
            each
            for each in people
            if each.features.get("Case") == "Ins" and not each.having("case")
        ]
        agent = agents[0] if len(agents) == 1 and not head.having("xcomp") else None
    if agent and patient and draft.precedes(patient, head) and draft.precedes(head, agent):
        if _is_fronted(patient):
            move(draft, agent, verbs.group_start(draft, clause), after=False)
        else:
            swap(draft, patient, agent)
    if patient:
        patient.relation = "obj" if patient.kind == "nsubj" else "ccomp"
        if patient.kind == "obj":
            nouns.set_case(draft, patient, "Acc")
    if agent:
        nouns.set_case(draft, agent, "Nom")
        agent.relation = "nsubj"
    clause.subject = agent
    # With no agent, the plural says "someone": дом построили.
    agreement = verbs.agreement_of(draft, clause, fresh=True) if agent else Agreement("3", "Plur")
    lemma = head.lemma.lower().removesuffix("ся").removesuffix("сь")
    entry = MORPHOLOGY.find(lemma, "VERB")
    if entry is None or "transitive" not in entry.flags:
        raise refuse(f"{head.form!r} has no active")
    participle = is_short(head)
    future = auxiliary if auxiliary is not head and not participle else None
    if participle and tense == "Pres" and "perfective" in entry.flags:
        tense = "Past"  # построен is the result of a past act
    head.lemma, head.features = (
        lemma,
        {"Aspect": head.features.get("Aspect", "Imp"), "Voice": "Act"},
    )
    head.respell(lemma)
    head.features["VerbForm"] = "Inf"
    if participle and auxiliary:
        if tense == "Fut" and "perfective" not in entry.flags:
            future, auxiliary.relation = auxiliary, "aux"
        else:
            negation = draft.before(auxiliary)
            if negation and negation.lower == "не":
                draft.put_before(head, negation)
            draft.remove(auxiliary)
    verbs.conjugate(draft, future or head, tense, agreement)
