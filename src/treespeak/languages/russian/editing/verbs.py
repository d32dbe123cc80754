"""The verb group of a parsed Russian clause: what it says, and its agreement."""

from collections.abc import Mapping

from treespeak.editing.clauses import Clause, antecedent, clause_of, leader, members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.tables import words
from treespeak.languages.russian.editing import nouns
from treespeak.languages.russian.editing.forms import entry_of, is_short, plain, reshape
from treespeak.languages.russian.government import IMPERSONAL
from treespeak.languages.russian.numbers import size_of
from treespeak.languages.russian.pronouns import PERSONAL
from treespeak.languages.russian.verbs import DURATIVE, finite_features

VERBAL = ("Gender", "Mood", "Number", "Person", "Tense", "VerbForm", "Variant", "Case", "Animacy")
# The copula follows these: можно было, должен был.
BEFORE_COPULA = words("можно нельзя нужно надо необходимо должен должный пора нужный жаль")
_DEGREES = words(
    "очень весьма довольно слишком более менее наиболее достаточно совсем вполне крайне так столь"
)
CONDITIONAL = ("бы", "б")


def finite_verb(clause: Clause) -> Word | None:
    """None where the present copula is not said, or the clause is not finite."""
    for verb in clause.verbs:
        finite = verb.features.get("VerbForm") == "Fin" or "Person" in verb.features
        if finite and verb.lower not in CONDITIONAL and verb.lower != "это":
            return verb
    return None


def particle(head: Word, *forms: str) -> Word | None:
    return next((each for each in head.dependents if each.lower in forms), None)


def is_passive(clause: Clause) -> bool:
    head = clause.head
    if head.upos != "VERB" or (head.features.get("VerbForm") == "Part" and not is_short(head)):
        return False
    return head.features.get("Voice") == "Pass" or bool(head.having("nsubj:pass", "aux:pass"))


def is_predicate(clause: Clause) -> bool:
    """Whether a clause with no finite verb is a statement about the present."""
    head = clause.head
    if head.features.get("VerbForm") in ("Inf", "Conv") or any(
        each.features.get("VerbForm") in ("Inf", "Conv") for each in clause.verbs
    ):
        return False
    if head.upos == "VERB" and head.features.get("VerbForm") == "Part":
        return is_short(head)
    return bool(
        clause.subject or is_short(head) or head.upos == "VERB" or head.lower in BEFORE_COPULA
    ) or (head.upos == "ADV" and head.head is None)


def tense_of(clause: Clause) -> str:
    verb = finite_verb(clause)
    if verb is None:
        return "Pres" * is_predicate(clause)
    return (
        "Fut"
        if verb.lower.startswith("буд") and verb.lemma == "быть"
        else verb.features.get("Tense", "")
    )


def read_clause(clause: Clause) -> dict[str, str]:
    verb = finite_verb(clause)
    found = {"voice": "passive"} if is_passive(clause) else {}
    if verb and verb.features.get("Mood") == "Imp":
        return found | {"Mood": "Imp"}
    if particle(clause.head, *CONDITIONAL):
        return found | {"Mood": "Cnd", "Tense": "Pres"}
    return found | ({"Tense": tense} if (tense := tense_of(clause)) else {})


def sharing(draft: Draft, clause: Clause) -> list[Clause]:
    """The later predicates of a list that have this clause's subject."""
    found = []
    for member in draft.ordered(clause.head.having("conj")):
        other = clause_of(draft, member)
        if other.subject or member.having("expl"):
            break
        if _disagree(finite_verb(clause) or clause.head, finite_verb(other) or member):
            continue
        if member.upos in ("VERB", "AUX") or other.verbs or is_short(member):
            found += [other, *sharing(draft, other)]
    return found


def _disagree(one: Word, other: Word) -> bool:
    """Two verbs that agree differently have no subject in common: он пришёл, и стало тихо."""
    if not all(each.upos in ("VERB", "AUX") for each in (one, other)):
        return False
    names = {"Number", "Gender", "Person"} & one.features.keys() & other.features.keys()
    return any(one.features[name] != other.features[name] for name in names)


def agreement_of(draft: Draft, clause: Clause, fresh: bool = False) -> Agreement:
    """What the verb agrees with. Unless `fresh`, what the verb or predicate shows is kept."""
    verb = finite_verb(clause)
    showing = [each for each in (verb, clause.head if is_short(clause.head) else None) if each]
    shown = {} if fresh else {k: v for each in showing[::-1] for k, v in each.features.items()}
    subject = clause.subject
    if subject is None and (first := leader(draft, clause)):
        found = agreement_of(draft, first, fresh)
    elif subject is None:
        above = clause.head.head if clause.head.kind in ("ccomp", "advcl", "conj") else None
        person = agreement_of(draft, clause_of(draft, above)).person if above else "3"
        personal = shown.get("Gender") in ("Masc", "Fem") or shown.get("Person") in ("1", "2")
        found = Agreement(person if personal else "3", "Sing", "Neut" if not personal else "")
        if not personal and shown.get("Person") == "3" and not _is_impersonal(draft, clause):
            found = Agreement("3", "Sing", "")
    else:
        listed = subject.having("conj") and verb and verb.features.get("Number") == "Plur"
        number = "Plur" if listed and subject.id and not is_passive(clause) else ""
        found = _subject_agreement(draft, clause, subject, shown.get("Number", number))
    return Agreement(
        shown.get("Person", found.person),
        shown.get("Number", found.number),
        shown.get("Gender", found.gender),
    )


def _is_impersonal(draft: Draft, clause: Clause) -> bool:
    head = clause.head
    listed = head.lemma.lower() in IMPERSONAL or head.lower.endswith("ся")
    return head.upos != "VERB" or listed or bool(head.having("iobj", "ccomp", "csubj"))


def _subject_agreement(draft: Draft, clause: Clause, subject: Word, shown: str) -> Agreement:
    lemma = nouns.pronoun_lemma(subject) if subject.upos == "PRON" else plain(subject.lemma)
    listed = [each for each in members(subject)[1:] if not each.having("case")]
    either = any(each.lower in ("или", "либо") for member in listed for each in member.having("cc"))
    if (
        listed
        and not either
        and shown != "Sing"
        and (shown or draft.precedes(subject, clause.head))
    ):
        persons = [each.features.get("Person", "3") for each in (subject, *listed)]
        return Agreement(min(persons), "Plur")
    if lemma in PERSONAL:
        own = PERSONAL[lemma]
        return Agreement(own.person, own.number, own.gender or subject.features.get("Gender", ""))
    noun = antecedent(subject) if lemma == "что" and clause.head.kind == "acl" else None
    if noun and noun.upos == "NOUN":
        subject = noun
    elif lemma in ("кто", "никто", "кто-то"):
        return Agreement(gender="Masc")
    elif lemma == "это" and clause.head.upos in ("NOUN", "PROPN"):
        subject = clause.head
    count = nouns.count_of(subject)
    absent = subject.features.get("Case") in ("Gen", "Par") and not count
    if subject.kind == "csubj" or absent or subject.upos in ("VERB", "ADV", "SYM"):
        return Agreement(gender="Neut")
    if (count and size_of(count.lemma.lower()) != "one") or (
        subject.upos == "NUM" and lemma != "один"
    ):
        return (
            Agreement("3", "Sing", "Neut")
            if shown == "Sing" or (count or subject).lemma in ("много", "мало")
            else Agreement("3", "Plur")
        )
    names = [
        each
        for each in subject.having("appos", "flat")
        if each.upos == "PROPN" and nouns.is_animate(each)
    ]
    person = names[0] if names and subject.upos == "NOUN" and nouns.is_animate(subject) else subject
    return Agreement(
        "3", subject.features.get("Number", "Sing"), nouns.gender_of(draft, person) or "Neut"
    )


def conjugate(draft: Draft, verb: Word, tense: str, agreement: Agreement) -> None:
    if tense == "Past" and agreement.number == "Sing" and not agreement.gender:
        draft.guesses["gender", verb] = f"the subject of {verb.lemma!r} was taken as masculine"
    entry = entry_of(draft, verb)
    if verb.features.get("VerbForm") == "Fin" and not entry.guessed and verb.id:
        known = plain(verb.form) in map(plain, entry.forms.values())
        if (
            not known
            and verb.form == verb.was
            and not verb.lower.endswith(("ся", "сь", "лит", "лят"))
        ):
            raise refuse(f"{verb.form!r} is not a form of {verb.lemma!r}")
    if verb.lower.endswith(("ся", "сь")) and not entry.lemma.endswith(("ся", "сь")):
        verb.features["Voice"] = "Pass"
    reshape(draft, verb, finite_features(tense, agreement), VERBAL, entry)


def be(draft: Draft, head: Word, relation: str, tense: str, agreement: Agreement) -> Word:
    word = Word("быть", "быть", "AUX", relation).attach(head)
    conjugate(draft, word, tense, agreement)
    return word


def is_perfective(draft: Draft, verb: Word) -> bool:
    entry = entry_of(draft, verb)
    if entry.guessed or {"perfective", "imperfective"} <= entry.flags:
        if entry.lemma in DURATIVE or verb.features.get("Tense") == "Pres":
            return False
        return verb.features.get("Aspect", "Perf" * ("perfective" in entry.flags)) == "Perf"
    return "perfective" in entry.flags


def group_start(draft: Draft, clause: Clause) -> Word:
    """The first word of the verb group or the predicate, or the не before it."""
    head = clause.head
    verbs = [each for each in clause.verbs if each.lower not in CONDITIONAL and each.lower != "это"]
    if head.lower in BEFORE_COPULA or plain(head.lemma) in BEFORE_COPULA:
        start = draft.ordered([head, *verbs])[0]
    elif verbs:
        start = verbs[0]
    else:
        kinds = ("amod", "det", "nummod", "case", "compound", "flat")
        parts = [each for each in head.having(*kinds) if draft.precedes(each, head)]
        start = draft.ordered([head, *(core(draft, each)[0] for each in parts)])[0]
        while (each := draft.before(start)) and (
            each.form in ("«", '"', "``") or (each.head is head and each.lemma in _DEGREES)
        ):
            start = each
    before = draft.before(start)
    return before if before and before.lower == "не" else start


def agree(draft: Draft, clause: Clause, agreement: Agreement | None = None) -> None:
    """Make the verbs, and the adjectives and participles that they predicate, agree."""
    if agreement is None and clause.subject is None:
        return
    agreement = agreement or agreement_of(draft, clause, fresh=True)
    for each in (clause, *sharing(draft, clause), *_understanding(draft, clause)):
        verb = finite_verb(each)
        if verb and verb.features.get("Mood") == "Imp":
            reshape(draft, verb, {"Number": agreement.number})
        elif verb and (verb.lower != "есть" or verb.lemma != "быть"):
            conjugate(draft, verb, tense_of(each), agreement)
        _agree_predicates(draft, each.head, agreement, each is clause)


def _understanding(draft: Draft, clause: Clause) -> list[Clause]:
    """The adverbial clauses that leave this one's subject unsaid: устал, хотя и не работал."""
    own = finite_verb(clause) or clause.head
    found = []
    for head in clause.head.having("advcl"):
        other = clause_of(draft, head)
        verb = finite_verb(other)
        if verb is None or other.subject or verb.features.get("Gender") == "Neut":
            continue
        conceding = particle(head, "хотя", "поскольку", "так", "потому", "когда", "пока")
        alike = verb.features.get("Number") == own.features.get("Number") and not _disagree(
            own, verb
        )
        if conceding and alike and head.lemma.lower() not in IMPERSONAL:
            found.append(other)
    return found


def _agree_predicates(draft: Draft, head: Word, agreement: Agreement, listed: bool) -> None:
    features = {"Number": agreement.number}
    features |= {"Gender": agreement.gender or "Masc"} if agreement.number == "Sing" else {}
    for word in members(head) if listed else [head]:
        if word is not head and word.having("nsubj", "csubj"):
            break
        adjectival = word.upos in ("ADJ", "DET") or word.features.get("VerbForm") == "Part"
        if (
            (adjectival or word.lemma == "один")
            and not word.having("case")
            and "Number" in word.features
        ):
            nouns.agree_word(draft, word, features)
    if not head.having("obj"):
        for each in head.having("xcomp"):
            if not (each.features.get("VerbForm") == "Inf" and head.having("iobj")):
                _agree_predicates(draft, each, agreement, True)
    for each in head.having("acl", "advmod", "obl"):
        if each.lemma == "сам" and each.features.get("Case") == "Nom":
            nouns.agree_word(draft, each, features)


def unsaid_agreement(draft: Draft, clause: Clause, features: Mapping[str, str]) -> Agreement:
    was = agreement_of(draft, clause)
    if "Person" in features and tense_of(clause) == "Past":
        raise refuse("the past does not show a person; give the clause a `subject`")
    gender = features.get("Gender", was.gender)
    return Agreement(features.get("Person", was.person), features.get("Number", was.number), gender)


def infinitive(draft: Draft, verb: Word) -> None:
    entry = entry_of(draft, verb)
    if verb.lower.endswith(("ся", "сь")) and not entry.lemma.endswith(("ся", "сь")):
        verb.features["Voice"] = "Pass"
    reshape(draft, verb, {"VerbForm": "Inf"}, VERBAL, entry)


def is_existential(clause: Clause) -> bool:
    head, subject = clause.head, clause.subject
    if head.lemma.lower() not in ("быть", "есть") or head.having("xcomp", "obj") or subject is None:
        return False
    return (
        subject.features.get("Case") == "Gen"
        or (subject.upos not in ("PRON", "PROPN") and not subject.having("det"))
        or head.lower == "есть"
    )


def is_manner(word: Word) -> bool:
    """It stays by its participle or adjective: был широко известен."""
    later = word.lower in ("обычно", "часто", "редко", "давно", "только", "недавно", "официально")
    return word.upos == "ADV" and word.lower.endswith(("о", "ски", "ью")) and not later
