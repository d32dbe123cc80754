"""English nouns and pronouns: number, person, gender and case."""

from collections.abc import Iterator
from os.path import commonprefix

from treespeak.editing.clauses import members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.punctuation import core
from treespeak.editing.words import Word
from treespeak.grammar import tables
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.morphology import Features
from treespeak.languages.english.editing.agreement import pronoun_for
from treespeak.languages.english.pronouns import PERSONS, personal

_SUBJECT, _OBJECT, _DETERMINER, _POSSESSIVE, _REFLEXIVE = range(5)
_TO_PLURAL = {"this": "these", "that": "those", "every": "all", "each": "all", "another": "other"}
_TO_PLURAL |= {"much": "many", "less": "fewer", "either": "both"}
_TO_SINGULAR = {"these": "this", "those": "that", "all": "every", "fewer": "less"}
_QUANTITIES = tables.words("lots dozens hundreds thousands millions billions tons couple plenty")
# With no determiner, a noun that ends so names an activity or a quality.
_ABSTRACT = ("ing", "ness", "ism")
_DAYS = frozenset({"today", "tomorrow", "yesterday", "tonight"})
_VAGUE = tables.words("many several various numerous multiple countless")
_ONLY_PLURAL = tables.words("both many several few various numerous multiple most countless more")


def _find(word: Word) -> tuple[Agreement, int] | None:
    """What a personal pronoun stands for, and which of its forms this is."""
    form = word.lower if word.lower != "i" else "I"
    owner = {"mine": "my", "hers": "her"}.get(form) or (form.endswith("rs") and form[:-1])
    pronoun = PERSONS.get(owner or form.lower())
    if pronoun is None:
        return None
    slots = [slot for slot, each in enumerate(personal(pronoun)) if each == form]
    if _DETERMINER in slots and word.relation in ("nmod:poss", "det", "det:poss"):
        return pronoun, _DETERMINER
    if slots[0] in (_SUBJECT, _OBJECT):
        return pronoun, _SUBJECT if _is_subject(word) else _OBJECT
    return pronoun, slots[-1]


def _is_subject(word: Word) -> bool:
    top = word.head if word.kind == "conj" and word.head else word
    return top.kind in ("nsubj", "expl")


def _become(word: Word, pronoun: Agreement, slot: int) -> None:
    form = personal(pronoun)[slot]
    if form == "I":
        word.form = form
    else:
        word.respell(form)
    word.lemma = personal(pronoun)[_SUBJECT]
    word.features |= {"Person": pronoun.person, "Number": pronoun.number}


def fit_pronouns(draft: Draft, top: Word) -> None:
    """Give the pronouns of a phrase the case for its relation."""
    for word in members(top):
        found = _find(word) if word.upos == "PRON" else None
        if found and found[1] in (_SUBJECT, _OBJECT) and word.lower != personal(found[0])[found[1]]:
            _become(word, *found)


def set_pronoun(draft: Draft, word: Word, lemma: str) -> None:
    new = _find(Word(lemma))
    old = _find(word)
    if new:
        slot = old[1] if old else _SUBJECT if _is_subject(word) else _OBJECT
        _become(word, new[0], slot)
        _follow_with_reflexives(word, new[0])
    elif old and old[1] >= _DETERMINER:
        raise refuse(f"{lemma!r} has no form like {word.form!r}")
    else:
        word.respell(lemma)
        word.lemma, word.features = lemma, {}


def set_agreement(draft: Draft, word: Word, features: Features) -> None:
    if "Case" in features:
        raise refuse("an English word's case follows from its role")
    if found := (_find(word) if word.upos in ("PRON", "DET") else None):
        _set_personal(word, *found, features)
    elif features.keys() != {"Number"}:
        raise refuse(f"only a personal pronoun has person and gender, and {word.form!r} is not one")
    elif features["Number"] not in ("Sing", "Plur"):
        raise refuse(f"English has no number {features['Number']}")
    elif word.lower in ("this", "that", "these", "those") and "Rel" not in word.features.values():
        table = _TO_PLURAL if features["Number"] == "Plur" else _TO_SINGULAR
        word.respell(table.get(word.lower, word.lower))
        word.features |= features
    elif word.upos in ("NOUN", "PROPN"):
        _set_number(draft, word, features["Number"])
    else:
        raise refuse(f"{word.form!r} has no other number")


def _set_personal(word: Word, old: Agreement, slot: int, features: Features) -> None:
    person, number = features.get("Person", old.person), features.get("Number", old.number)
    gender = features.get("Gender", old.gender or word.features.get("Gender", ""))
    if old.person == "2" and "Number" not in features:
        number = word.features.get("Number", number)
    gendered = (person, number) == ("3", "Sing")
    new = Agreement(person, number, (gender or "Neut") * gendered)
    valid = person in "123" and number in ("Sing", "Plur") and gender in ("", "Masc", "Fem", "Neut")
    if not valid or (features.keys() == {"Gender"} and not gendered):
        raise refuse(f"no pronoun differs from {word.form!r} in that way")
    _become(word, new, slot)
    _follow_with_reflexives(word, new)


def _follow_with_reflexives(subject: Word, new: Agreement, nouns_only: bool = False) -> None:
    """ "Herself" means the subject, as "my" does beside "I"; "her" may mean someone else."""
    for word, old in [] if subject.having("conj") else _reflexives(subject):
        if not nouns_only or (old.person == "3" and old.number != new.number):
            _become(word, new, _REFLEXIVE)


def _reflexives(subject: Word) -> Iterator[tuple[Word, Agreement]]:
    words = [subject.head] if subject.kind == "nsubj" and subject.head else []
    for word in words:
        words += (each for each in word.dependents if not each.having("nsubj"))
        found = _find(word) if word.upos == "PRON" else None
        # In "met the queen herself" it is the other noun's.
        others = word.kind == "nmod" and word.head is not subject and not word.having("case")
        if found and found[1] == _REFLEXIVE and not others:
            yield word, found[0]


def reflect(draft: Draft, subject: Word) -> None:
    """Make a clause's reflexives mean its new subject."""
    pronoun = PERSONS.get(pronoun_for(draft, subject).lower)
    for word, old in _reflexives(subject):
        if pronoun:
            _become(word, pronoun, _REFLEXIVE)
        elif (old.person, old.number) != ("3", "Sing") or old.gender == "Neut":
            raise refuse(
                f"{word.form!r} must agree with {subject.form!r}, whose gender is not known"
            )


def _set_number(draft: Draft, noun: Word, number: str) -> None:
    plural = number == "Plur"
    if (noun.features.get("Number") in ("Plur", "Ptan")) == plural:
        return
    if noun.lower == "people" and not plural:
        noun.lemma, noun.features["Number"], noun.doubted = "person", "Plur", False
    if noun.lower in _QUANTITIES and noun.having("nmod"):
        raise refuse(f"{noun.form!r} is a quantity here, and has no other number")
    twins = [each for each in noun.head.dependents if each.kind == "nsubj"] if noun.head else []
    doubled = noun in twins and any(draft.after(noun) is each for each in twins)
    if doubled or any(each.having("det") for each in noun.having("compound")):
        raise refuse(f"the parse does not show which noun heads the phrase around {noun.form!r}")
    beside = (each for each in noun.dependents if each.upos in ("PRON", "DET"))
    if any(each.lower in ("you", "we", "us") and not each.dependents for each in beside):
        raise refuse(f"{noun.form!r} stands beside a pronoun, and takes its number")
    bare = not noun.having("det", "nmod:poss", "nummod")
    abstract = noun.upos == "NOUN" and noun.lower.endswith(_ABSTRACT)
    if plural and bare and (noun.lower in _DAYS or abstract or "mass" in draft.entry(noun).flags):
        raise refuse(f"{noun.form!r} is not counted here, so it has no plural")
    if noun.features.get("Number") == "Ptan" or "plural" in draft.entry(noun).flags:
        raise refuse(f"{noun.form!r} has no singular")
    if any(draft.precedes(noun, each) for each in noun.having("flat")):
        raise refuse(f"the name that starts with {noun.form!r} has no other number")
    for name in noun.having("appos"):
        opener = draft.before(core(draft, name)[0])
        close = opener and (opener is noun or (opener.form in '"“' and opener.head is name))
        close = close or (plural and any(each.lower in ("a", "an") for each in name.having("det")))
        if close and plural != bool(name.having("conj")) and name.features.get("Number") != number:
            raise refuse(f"{noun.form!r} is named by {name.form!r}, and takes its number")
    for count in noun.having("nummod"):
        if draft.precedes(count, noun) and (count.lower in ("one", "1")) == plural:
            raise refuse(f"{noun.form!r} is counted by {count.form!r}; set or drop its `count`")
    if plural:
        noun.lemma = noun.form if noun.lemma.lower() != noun.lower else noun.lemma
    _inflect_noun(draft, noun, number)
    (_pluralise_determiners if plural else _singularise_determiners)(draft, noun)
    neuter = "human" not in draft.entry(noun).flags
    if plural or neuter:
        _follow_with_reflexives(noun, PERSONS["they" if plural else "it"], nouns_only=True)
        _follow_with_owners(draft, noun, plural)


def _follow_with_owners(draft: Draft, subject: Word, plural: bool) -> None:
    """ "Its" or "their" means the subject, if no other noun before it could be meant."""
    if subject.kind != "nsubj" or subject.head is None or subject.having("conj"):
        return
    own = set(subject.walk())
    for word in draft.words:
        if word.lower == ("its" if plural else "their") and word.relation == "nmod:poss":
            if draft.precedes(subject, word) and subject.head in word.ancestors():
                _become(word, PERSONS["they" if plural else "it"], _DETERMINER)
        elif word.upos in ("NOUN", "PROPN", "PRON") and word not in own:
            singular = word.features.get("Number") == "Sing"
            if singular == plural and word.features.get("Person", "3") == "3":
                return


def make_definite(noun: Word) -> None:
    for word in noun.having("det"):
        if word.lower in ("a", "an"):
            _swap(word, "the")
            word.features["Definite"] = "Def"


def needs_article(draft: Draft, noun: Word) -> bool:
    singular = noun.upos == "NOUN" and noun.features.get("Number") == "Sing"
    return singular and not noun.having("det") and "mass" not in draft.entry(noun).flags


def _inflect_noun(draft: Draft, noun: Word, number: str) -> None:
    old = noun.form
    entry = draft.entry(noun)
    unchanging = draft.morphology.inflect(entry, {"Number": "Plur"}) == entry.lemma
    if number == "Sing" and entry.lemma.lower() == old.lower() and not unchanging:
        raise refuse(f"the parse does not give the singular of {old!r}")
    draft.inflect(noun, {"Number": number})
    shared = len(commonprefix([old.lower(), noun.form.lower()]))
    beside = filter(None, (draft.before(noun), draft.after(noun)))
    shouted = len(old) > 4 or all(each.is_mark or each.form.isupper() for each in beside)
    if not (old.isupper() and shouted):
        noun.form = old[:shared] + noun.form[shared:].lower()  # as in "iPhones" and "PDFs"


def _determiners(draft: Draft, noun: Word) -> list[Word]:
    return draft.ordered(each for each in noun.having("det", "amod") if draft.precedes(each, noun))


def _pluralise_determiners(draft: Draft, noun: Word) -> None:
    for word in _determiners(draft, noun):
        if word.lower in ("a", "an"):
            draft.remove(word)
        elif word.lower in ("neither", "single"):
            raise refuse(f"{word.form!r} goes only with a singular")
        elif word.lower in _TO_PLURAL:
            _swap(word, _TO_PLURAL[word.lower])


def _drop_vague_count(draft: Draft, noun: Word) -> None:
    """ "Several dogs" and "a few dogs" are plurals of "a dog"."""
    words = [each for word in _determiners(draft, noun) for each in draft.phrase(word)]
    forms = [each.lower for each in words]
    count = 2 if forms[:2] == ["a", "few"] else 1 if forms and forms[0] in _VAGUE else 0
    if not noun.having("nmod:poss", "nummod") and not any(e.upos == "DET" for e in words[count:]):
        draft.remove(*words[:count])


def _singularise_determiners(draft: Draft, noun: Word) -> None:
    _drop_vague_count(draft, noun)
    words = _determiners(draft, noun)
    determined = bool(noun.having("det", "nmod:poss", "nummod"))
    for word in words:
        more = len(noun.having("det", "nmod:poss")) > 1
        if (word.lower in _ONLY_PLURAL and not word.dependents) or (word.lower == "all" and more):
            raise refuse(f"{word.form!r} goes only with a plural; drop it first")
        if word.lower in ("many", "few"):
            raise refuse(f"{word.form!r} goes only with a plural; drop it first")
        if word.lower in _TO_SINGULAR:
            _swap(word, _TO_SINGULAR[word.lower])
        elif word.lower == "other" and not determined and word is words[0]:
            _swap(word, "another")
            determined = True
        elif word.lower == "some" and "mass" not in draft.entry(noun).flags:
            _swap(word, "a")
    shared = noun.kind == "conj" and noun.head and noun.head.having("det", "nmod:poss")
    bare = noun.upos == "PROPN" or noun.kind == "compound" or "mass" in draft.entry(noun).flags
    if not determined and not noun.having("amod", "compound") and noun.lemma == "other":
        _swap(noun, "another")
    elif not determined and not shared and not bare:
        article = Word("a", "a", "DET", "det", {"Definite": "Ind", "PronType": "Art"})
        starts = [core(draft, each)[0] for each in noun.having("amod", "compound")]
        start = draft.ordered([noun, *starts])[0]
        if start.lower == "such":
            draft.put_after(start, article.attach(noun))
        else:
            draft.put_before(start, article.attach(noun))


def _swap(word: Word, form: str) -> None:
    word.respell(form)
    word.lemma = form
    word.features.pop("Number", None)
