"""The number, gender and case of a parsed noun phrase, with all that agrees inside it."""

import re

from treespeak.editing.clauses import members
from treespeak.editing.draft import Draft, refuse
from treespeak.editing.words import Word
from treespeak.grammar.phrases import Agreement
from treespeak.grammar.words.morphology import Features
from treespeak.languages.russian import numbers, pronouns
from treespeak.languages.russian.declension import decline_adjective
from treespeak.languages.russian.determiners import UNCHANGING
from treespeak.languages.russian.editing.forms import (
    CYRILLIC,
    entry_of,
    is_short,
    plain,
    reshape,
    spelt,
)
from treespeak.languages.russian.government import CASES, WITHOUT_N
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.spelling import locative

_QUOTES = ("«", '"', "``", "„", "“")
_ORDINAL = re.compile(r"([0-9]+-)[а-я]{1,3}")
_PRONOUNS = {"все": "все", "всё": "всё", "ее": "она", "нечто": "что-то", "ничего": "ничто"}


def count_of(word: Word) -> Word | None:
    return next((each for each in word.having("nummod") if each.relation != "nummod:entity"), None)


def preposition_of(word: Word) -> str:
    if word.kind == "conj" and word.head and not word.having("case"):
        return preposition_of(word.head)
    case = word.first("case")
    return " ".join(each.lower for each in [case, *case.having("fixed")]) if case else ""


def gender_of(draft: Draft, word: Word) -> str:
    gender = word.features.get("Gender", "")
    if word.upos == "NOUN" and CYRILLIC.search(word.form) and not word.form.isupper():
        entry = MORPHOLOGY.find(word.lemma.lower(), "NOUN", gender)
        gender = entry.gender if entry and entry.gender not in ("", "Com") else gender
    if not gender and word.upos in ("NOUN", "PROPN"):
        entry = draft.entry(word)
        gender = entry.gender.replace("Com", "Masc") or "Masc"
        if "gender" in entry.guessed or entry.gender == "Com":
            draft.guesses["gender", word] = f"{word.lemma!r} was taken as {gender}"
    return gender


def is_animate(word: Word) -> bool:
    if "Animacy" in word.features or word.upos == "PRON":
        return word.features.get("Animacy", "Anim" * ("Person" in word.features)) == "Anim"
    entry = MORPHOLOGY.find(word.lemma, word.upos)
    return entry is not None and "animate" in entry.flags


def pronoun_lemma(word: Word) -> str:
    """Treebanks give она and они the lemma он, or their own."""
    lemma = word.lemma.lower()
    if lemma == "он" and "Number" in word.features:
        return pronouns.personal(
            Agreement("3", word.features["Number"], word.features.get("Gender", ""))
        )
    return _PRONOUNS.get(lemma, lemma)


def set_agreement(draft: Draft, word: Word, features: Features) -> None:
    if word.upos == "PRON" and pronouns.decline_pronoun(pronoun_lemma(word), "Nom"):
        _set_pronoun(draft, word, features)
    elif "Person" in features:
        raise refuse(f"only a personal pronoun has a person, and {word.form!r} is not one")
    elif word.upos in ("NOUN", "PROPN"):
        if "Gender" in features:
            _set_gender(draft, word, features["Gender"])
        if "Number" in features:
            _set_number(draft, word, features["Number"])
    elif features.keys() - {"Case"}:
        agree_word(draft, word, {k: v for k, v in features.items() if k != "Case"})
        agree_modifiers(draft, word)
    if "Case" in features:
        set_case(draft, word, features["Case"])


def _set_pronoun(draft: Draft, word: Word, features: Features) -> None:
    if not features.keys() - {"Case"}:
        return
    own = pronouns.PERSONAL.get(pronoun_lemma(word))
    if own is None:
        raise refuse(f"{word.form!r} has no other number, person or gender")
    new = Agreement(
        features.get("Person", own.person),
        features.get("Number", own.number),
        features.get("Gender", own.gender),
    )
    if new.person == "3" and new.number == "Sing" and not new.gender:
        draft.guesses["gender", word] = "the pronoun was taken as masculine"
    word.features |= features
    set_pronoun(draft, word, pronouns.personal(new))


def set_pronoun(draft: Draft, word: Word, lemma: str) -> None:
    after = preposition_of(word) not in ("", *WITHOUT_N)
    form = pronouns.decline_pronoun(lemma, word.features.get("Case", "Nom"), after)
    if form is None:
        raise refuse(f"Russian has no pronoun {lemma!r}")
    word.lemma = lemma
    word.respell(spelt(draft, form))
    if own := pronouns.PERSONAL.get(lemma):
        word.features |= {"Person": own.person, "Number": own.number}
        if own.gender or own.number == "Plur":
            word.features.pop("Gender", None)
        word.features |= {"Gender": own.gender} if own.gender else {}
    elif "Person" in word.features:
        word.features = {"Case": word.features.get("Case", "Nom")}
    agree_modifiers(draft, word)


def _set_gender(draft: Draft, word: Word, gender: str) -> None:
    entry = MORPHOLOGY.find(word.lemma, word.upos)
    if word.upos == "NOUN" and not (entry and entry.gender == "Com"):
        raise refuse(f"{word.lemma!r} has one gender; give it another `lemma`")
    reshape(draft, word, {"Gender": gender}, entry=entry)
    agree_modifiers(draft, word)


def _set_number(draft: Draft, word: Word, number: str) -> None:
    if word.features.get("Number") == number:
        return
    count = count_of(word)
    if count:
        raise refuse(f"{word.form!r} takes its number from {count.form!r}")
    counted = any(each.upos == "NUM" and draft.precedes(each, word) for each in word.walk())
    if counted and word.features.get("Case") == "Gen":
        raise refuse(f"{word.form!r} takes its number from a numeral")
    entry = entry_of(draft, word)
    if "plural" in entry.flags:
        raise refuse(f"{word.lemma!r} has no singular")
    named = any(
        each.upos == "PROPN" and each is draft.after(word) for each in word.having("appos", "flat")
    )
    if (named and is_animate(word) and number == "Plur") or (
        word.upos == "PROPN" and word.having("flat")
    ):
        raise refuse(f"{word.form!r} is part of a name")
    before = word.features.get("Number", "Sing")
    gender = gender_of(draft, word)
    _decline(draft, word, {"Number": number} | ({"Gender": gender} if gender else {}))
    for each in _declining_with(draft, word):
        hyphenated = any(mark.form == "-" for mark in draft.between(*draft.ordered([word, each])))
        if each.upos == "NOUN" and each.features.get("Number") == before and hyphenated:
            _decline(draft, each, {"Number": number})
    for each in word.having("det", "amod"):
        lemma = plain(each.lemma)
        if lemma in ("многий", "многие", "оба") and number == "Sing":
            raise refuse(f"{each.form!r} has no singular")
        if (lemma, number) in (("каждый", "Plur"), ("весь", "Sing")):
            each.lemma = "весь" if number == "Plur" else "каждый"
            each.form = "Все" if each.form.istitle() else "все"
            each.features["Number"] = ""
    agree_modifiers(draft, word)


def _decline(draft: Draft, word: Word, features: Features) -> None:
    """A noun or a name. What is not in Russian letters, or is cut short, stays as it is."""
    if not CYRILLIC.search(word.form) or word.features.get("Abbr") or word.form.isupper():
        if word.upos == "NOUN" and word.features.get("Abbr") and "Number" in features:
            raise refuse(f"{word.form!r} is an abbreviation")
        word.features |= features
        return
    entry = entry_of(draft, word)
    own = {"Case": "Nom", "Number": "Sing"} | word.features
    if word.upos == "PROPN" and plain(MORPHOLOGY.form(entry, own) or "") != plain(word.form):
        if plain(word.form) != plain(word.lemma):
            raise refuse(f"the declension of {word.form!r} is not known")
        word.features |= features  # the writer does not decline it
        return
    reshape(
        draft, word, {name: own[name] for name in ("Case", "Number")} | dict(features), entry=entry
    )
    place = locative(word.lemma, preposition_of(word))
    if place and (word.features["Case"], word.features["Number"]) == ("Loc", "Sing"):
        word.respell(place)


def _declining_with(draft: Draft, word: Word) -> list[Word]:
    """The rest of a name, and nouns in apposition, where they have the word's case."""
    case = word.features.get("Case")
    found = []
    for each in word.having("flat", "appos", "compound"):
        start = draft.before(draft.phrase(each)[0])
        quoted = any(
            w and w.form in _QUOTES and w.clings_right for w in (start, draft.phrase(each)[0])
        )
        title = each.upos == "PROPN" and word.upos == "NOUN" and not is_animate(word)
        same = each.features.get("Case", case) == case and not each.having("case")
        if (
            (each.upos in ("NOUN", "PROPN") or each.lemma == "один")
            and same
            and not (quoted or title)
        ):
            found.append(each)
    return found


def set_case(draft: Draft, word: Word, case: str) -> None:
    """Put a phrase, and those listed with it, in a case."""
    old = word.features.get("Case")
    for each in members(word):
        alike = each.features.get("Case", old) == old or count_of(each) or count_of(word)
        if each is word or (
            alike and not each.having("case", "nsubj", "cop") and each.upos != "VERB"
        ):
            _set_own_case(draft, each, case)


def _set_own_case(draft: Draft, word: Word, case: str) -> None:
    others = _declining_with(draft, word)
    if word.upos == "PRON" and pronouns.decline_pronoun(lemma := pronoun_lemma(word), "Nom"):
        word.features["Case"] = case
        set_pronoun(draft, word, lemma)
    elif count := count_of(word):
        _set_counted(draft, word, count, case)
    elif word.upos in ("NOUN", "PROPN"):
        _decline(draft, word, {"Case": case})
        agree_modifiers(draft, word)
    elif word.upos == "NUM" and CYRILLIC.search(word.form) and word.lemma != "один":
        _set_number_case(word, word, case)
    elif word.upos != "ADV":
        animacy = {"Animacy": "Anim" if is_animate(word) else "Inan"}
        agree_word(draft, word, {"Case": case} | (animacy if case == "Acc" else {}))
        agree_modifiers(draft, word)
    elif case not in ("Nom", "Acc"):
        raise refuse(f"{word.form!r} has no cases")
    for each in others:
        set_case(draft, each, case)


def _set_number_case(count: Word, noun: Word, case: str) -> None:
    if not CYRILLIC.search(count.form) or count.form[0].isdigit():
        return
    gender = noun.features.get("Gender", "Masc")
    form = numbers.decline_number(count.lemma.lower(), case, gender, is_animate(noun))
    if form is None:
        raise refuse(f"{count.form!r} has no form in the case {case}")
    count.respell(form)
    count.features["Case"] = case


def _set_counted(draft: Draft, word: Word, count: Word, case: str) -> None:
    """Два новых дома, двумя новыми домами."""
    approximate = {"около", "более", "менее", "свыше", "больше", "меньше", "до", "от", "порядка"}
    if any(each.lower in approximate for each in (*word.dependents, *count.dependents)):
        if case not in ("Nom", "Acc"):
            raise refuse(f"the amount of {word.form!r} has no form in the case {case}")
        return
    parts = draft.ordered(each for each in count.walk() if each.upos == "NUM")
    figure = parts[-1].lemma.lower() if parts else count.lemma.lower()
    for each in parts or [count]:
        _set_number_case(each, word, case)
    if not CYRILLIC.search(word.form) or word.features.get("Abbr") or len(word.form) < 3:
        return
    entry, size = entry_of(draft, word), numbers.size_of(figure)
    own = (
        "Gen"
        if case == "Acc" and is_animate(word) and numbers.counts_like_genitive(figure)
        else case
    )
    cells = numbers.counted(size, own, entry)
    _decline(draft, word, {"Case": cells[0], "Number": cells[1]})
    if figure not in ("много", "мало") and (special := numbers.counted_form(entry, size, own)):
        word.respell(special)
    for each in _attributes(word):
        inside = draft.precedes(count, each) and draft.precedes(each, word)
        number = cells[3] if inside else "Sing" if size == "one" else "Plur"
        agree_word(draft, each, _agreeing(draft, word, cells[2] if inside else case, number))


def _attributes(word: Word) -> list[Word]:
    """The adjectives, determiners and participles that agree with a noun."""
    found = []
    for each in word.having("amod", "det", "acl"):
        participle = each.features.get("VerbForm") == "Part"
        free = not each.having("nsubj", "case", "mark", "cop") and each.relation != "acl:relcl"
        if free and (each.upos in ("ADJ", "DET") or participle):
            found += [
                member
                for member in members(each)
                if member.upos in ("ADJ", "DET") or member.features.get("VerbForm") == "Part"
                if not is_short(member) and not member.having("nsubj")
            ]
    return found


def _agreeing(draft: Draft, noun: Word, case: str, number: str) -> dict[str, str]:
    features = {"Case": case, "Number": number}
    features |= {"Gender": gender_of(draft, noun) or "Masc"} if number == "Sing" else {}
    return features | ({"Animacy": "Anim" if is_animate(noun) else "Inan"} if case == "Acc" else {})


def agree_modifiers(draft: Draft, word: Word) -> None:
    number = word.features.get("Number", "Sing")
    for each in _attributes(word):
        agree_word(draft, each, _agreeing(draft, word, word.features.get("Case", "Nom"), number))
    for each in word.having("acl"):
        for clause in members(each):
            if pronoun := relative_pronoun(draft, clause):
                case = pronoun.features.get("Case", "Nom")
                agree_word(draft, pronoun, _agreeing(draft, word, case, number))


def relative_pronoun(draft: Draft, clause: Word) -> Word | None:
    """The first который of a relative clause, which is not that of another below it."""
    words = [clause]
    for word in words:
        if word.lemma.lower() == "который":
            return word
        words += [each for each in word.dependents if each.kind not in ("acl", "conj")]
    return None


def agree_word(draft: Draft, word: Word, features: Features) -> None:
    """An adjective, a determiner or a participle, with any самый that grades it."""
    if all(word.features.get(name) == value for name, value in features.items()):
        return
    merged = {"Case": "Nom", "Number": "Sing", "Gender": "Masc"} | word.features | dict(features)
    if ordinal := _ORDINAL.fullmatch(word.form):
        column = "Plur" if merged["Number"] == "Plur" else merged["Gender"]
        form = decline_adjective("пятый")[f"{merged['Case']}.{column}"]
        word.form = ordinal[1] + (form[-2:] if form[-2] in "гм" else form[-1])
    elif (
        CYRILLIC.search(word.form)
        and plain(word.form) not in UNCHANGING
        and word.features.get("Degree") != "Cmp"
        and not word.features.get("Abbr")
        and _declines(draft, word)
    ):
        entry = (
            entry_of(draft, word)
            if word.upos in ("VERB", "ADJ")
            else MORPHOLOGY.entry(word.lemma, "ADJ")
        )
        wanted: Features = {
            name: merged[name] for name in ("Case", "Number", "Gender", "Animacy") if name in merged
        }
        full = MORPHOLOGY.as_adjective(
            word.form.lower().replace("\N{COMBINING ACUTE ACCENT}", ""), entry
        )
        if full is not entry:
            reshape(draft, word, wanted, ("Degree",), full)
        else:
            reshape(
                draft, word, wanted, ("Degree",) * (word.features.get("Degree") == "Sup"), entry
            )
    word.features |= features
    for each in word.having("amod", "det"):
        if each.lemma.lower() in ("самый", "такой") and word.upos == "ADJ":
            agree_word(draft, each, features)


def _declines(draft: Draft, word: Word) -> bool:
    """Not the first part of северо-западный."""
    following = draft.after(word)
    return not (
        following
        and following.form == "-"
        and word.lower.endswith(("о", "е"))
        and following.clings_left
    )


def case_of(word: Word) -> str:
    """A phrase's case, which under a number is not that of its noun."""
    count = count_of(word)
    case = word.features.get("Case", "Nom")
    if count is None or case != "Gen" or not count.id:
        return case
    if word.kind in ("nsubj", "obj") and not word.having("case"):
        return "Nom" if word.kind == "nsubj" else "Acc"
    direct = count.relation == "nummod:gov" and (word.kind != "nmod" or word.having("case"))
    governed = CASES.get(preposition_of(word), "Acc")
    return count.features.get("Case") or ("Acc" if direct and governed != "Gen" else case)


def set_noun(draft: Draft, word: Word, lemma: str) -> None:
    """Put in another noun or name, which brings its own gender and animacy."""
    case = case_of(word)
    word.lemma = lemma
    word.respell(lemma)
    word.features = {"Case": "Nom", "Number": word.features.get("Number", "Sing")}
    entry = draft.entry(word)
    word.features["Animacy"] = "Anim" if "animate" in entry.flags else "Inan"
    word.features["Gender"] = gender_of(draft, word)
    if "plural" in entry.flags:
        word.features["Number"] = "Plur"
    reshape(draft, word, {"Case": case}, entry=entry)
    _set_own_case(draft, word, case)
