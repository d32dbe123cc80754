"""Build the Russian dictionary from pymorphy3's data: `python dictionaries/russian.py`.

It keeps the words that wordfreq finds in use, with one standard form for each cell. A participle
is stored as its masculine nominative, since it declines by rule. An entry such as "-ция" holds the
commonest paradigm of words with that ending, for guessing.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from os.path import commonprefix
from pathlib import Path

import pymorphy3
from sources import paired, units
from storing import write_dictionary
from wordfreq import get_frequency_dict

import treespeak.languages.russian as folder
from treespeak.grammar.words.dictionary import Entry
from treespeak.languages.russian.declension import without_yo

SOURCES = {
    "OpenCorpora (opencorpora.org), by way of pymorphy3-dicts-ru": "CC BY-SA 3.0",
    "wordfreq": "CC BY-SA 4.0",
    "Unicode CLDR, by way of Babel": "Unicode-3.0",
}
WORDS_READ, COMMON_WORDS = 330_000, 40_000
ANALYSER = pymorphy3.MorphAnalyzer()
CASES = {"nomn": "Nom", "gent": "Gen", "datv": "Dat", "accs": "Acc", "ablt": "Ins", "loct": "Loc"}
GENDERS = {"masc": "Masc", "femn": "Fem", "neut": "Neut"}
SUBSTANDARD = {"Infr", "Slng", "Arch", "Litr", "Erro", "Dist", "Hypo"}
VARIANTS = {"V-oy", "V-ey", "V-ej", "V-sh", "V-be", "V-bi", "V-en", "Cmp2", "Supr", "Abbr", "Coun"}
NAMES = {"Name": "given", "Surn": "surname", "Patr": "patronymic", "Geox": "place", "Orgn": "firm"}
FLAGS = {"anim": "animate", "Pltm": "plural", "perf": "perfective", "impf": "imperfective"}
FLAGS |= {"tran": "transitive", "Impe": "impersonal", "Anum": "ordinal", "Fixd": "indeclinable"}

# Where the source's first form is not today's usual one.
CORRECTIONS = """
год NOUN Gen.Plur=лет
счёт NOUN Gen.Plur=счетов
цветок NOUN Nom.Plur=цветы Gen.Plur=цветов Dat.Plur=цветам
цветок NOUN Acc.Plur=цветы Ins.Plur=цветами Loc.Plur=цветах
чудо NOUN Nom.Plur=чудеса Gen.Plur=чудес Dat.Plur=чудесам
чудо NOUN Acc.Plur=чудеса Ins.Plur=чудесами Loc.Plur=чудесах
колено NOUN Nom.Plur=колени Gen.Plur=коленей Dat.Plur=коленям
колено NOUN Acc.Plur=колени Ins.Plur=коленями Loc.Plur=коленях
учитель NOUN Nom.Plur=учителя
лагерь NOUN Nom.Plur=лагеря Acc.Plur=лагеря
корпус NOUN Nom.Plur=корпуса Acc.Plur=корпуса
образ NOUN Nom.Plur=образы Acc.Plur=образы
ход NOUN Nom.Plur=ходы Acc.Plur=ходы
род NOUN Nom.Plur=роды Acc.Plur=роды
ток NOUN Nom.Plur=токи Acc.Plur=токи
высокий ADJ Cmp=выше
зажать VERB Fut.1.Sing=зажму Fut.2.Sing=зажмёшь Fut.3.Sing=зажмёт Imp.2.Sing=зажми
зажать VERB Fut.1.Plur=зажмём Fut.2.Plur=зажмёте Fut.3.Plur=зажмут Imp.2.Plur=зажмите
пожать VERB Fut.1.Sing=пожму Fut.2.Sing=пожмёшь Fut.3.Sing=пожмёт Imp.2.Sing=пожми
пожать VERB Fut.1.Plur=пожмём Fut.2.Plur=пожмёте Fut.3.Plur=пожмут Imp.2.Plur=пожмите
уверенный ADJ Short.Fem=уверена Short.Plur=уверены
грамм NOUN Gen.Plur=граммов
килограмм NOUN Gen.Plur=килограммов
время NOUN Gen.Plur=времён
быть VERB Pres.1.Sing=есть Pres.2.Sing=есть Pres.1.Plur=есть Pres.2.Plur=есть
хороший ADJ Cmp=лучше Sup=лучший
плохой ADJ Cmp=хуже Sup=худший
большой ADJ Cmp=больше
маленький ADJ Cmp=меньше
старый ADJ Cmp=старше
молодой ADJ Cmp=моложе
ранний ADJ Cmp=раньше
поздний ADJ Cmp=позже
далёкий ADJ Cmp=дальше
долгий ADJ Cmp=дольше
"""
ADVERBS = "много=больше мало=меньше рано=раньше поздно=позже далеко=дальше"
# The source's order, and counts of forms that homonyms share, would put the other one first.
USUAL_FORMS = """
пишу плачу жму счета цвета тона листы зубы корни пропуска меха
"""
PERSONS = """
агент администратор аналитик архитектор водитель защитник инспектор кандидат клиент консультант
контролёр координатор критик менеджер механик модератор оператор организатор пилот посредник
проводник производитель редактор секретарь техник участник член
"""
AGENT = re.compile("(?:ист|[щч]ик|лог|ант|нин|ец|[рн]ша|истка|[щчн]ица|ёнок)$")
PERSON = re.compile("(?:ист|[щч]ик|лог|нин|тель|ница|истка|[щч]ица|[аея]нка|[ае]нт|ец|[ыи]й|вед)$")
ANIMALS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["animals"].split()
# The endings of a man's noun and of the woman's.
WOMEN = (
    ("тель$", "тельница"),
    ("ик$", "ица"),
    ("(?<=[ая]н)ин$", "ка"),
    ("(?<=[аиоя]н)ец$", "ка"),
    ("(?<=[нс]т|ат|ин|ит)$", "ка"),
    ("ый$|ой$|(?<=[щш])ий$", "ая"),
)
THINGS = "бас бич губка лак передатчик счётчик титан энергетик"
# The source also has a rare perfective of many imperfectives: находить, "to cover by walking".
BOTH_ASPECTS = re.compile(
    r".*[ео]вать(?:ся)?|(?:казнить|женить|обещать|велеть|ранить|крестить)(?:ся)?"
)
PERFECTIVE_FIRST = re.compile(
    r"сходить|слетать|скопить|слепить|искупать(?:ся)?|.+резать|.+вязать|спеть"
)


def lexeme_weights() -> Counter[tuple[int, str]]:
    """How much each lexeme is used. Homographs share a count as they do in OpenCorpora's text."""
    dictionary, given = ANALYSER.dictionary, ANALYSER.prob_estimator.p_t_given_w
    weights: Counter[tuple[int, str]] = Counter()
    frequency = get_frequency_dict("ru")
    for rank, (word, share) in enumerate(islice(frequency.items(), WORDS_READ)):
        readings = [
            (paradigm, place, spelt)
            for spelt, found in dictionary.words.similar_items(word, ANALYSER.char_substitutes)
            for paradigm, place in found
        ]
        votes: Counter[tuple[int, str]] = Counter()
        for paradigm, place, spelt in readings:
            key = paradigm, dictionary.build_normal_form(paradigm, place, spelt)
            votes[key] = votes[key] or 0.02
            if rank < COMMON_WORDS and len({each[0] for each in readings}) > 1:
                votes[key] += given.prob(word, dictionary.build_tag_info(paradigm, place))
        for key, vote in votes.items():
            weights[key] += share * vote / votes.total()
        # wordfreq splits words at hyphens.
        if rank < COMMON_WORDS and len(word) > 2:
            for spelt, (paradigm, place) in dictionary.words.iteritems(word + "-"):
                if place == 0:
                    weights[paradigm, spelt] = (
                        min(share, frequency.get(spelt.split("-")[-1], 0)) / 100
                    )
    for word in sorted({word for name in units("ru") for word in name.lower().split()}):
        for paradigm, place in dictionary.words.get(word, ()):
            if place == 0:
                weights[paradigm, word] = max(weights[paradigm, word], 3e-8)
    return weights


def lexeme(paradigm: int, lemma: str) -> list[tuple[str, frozenset[str]]]:
    rows = ANALYSER.dictionary.build_paradigm_info(paradigm)
    stem = lemma[len(rows[0][0]) : len(lemma) - len(rows[0][2])]
    return [(prefix + stem + suffix, tag.grammemes) for prefix, tag, suffix in rows]


def value(tag: frozenset[str], values: dict[str, str]) -> str:
    return next((name for each, name in values.items() if each in tag), "")


def cell(tag: frozenset[str]) -> str:
    """The cell that a form fills, or nothing if it is not kept."""
    case, number = value(tag, CASES), "Plur" if "plur" in tag else "Sing"
    agreement = "Plur" if "plur" in tag else value(tag, GENDERS)
    tense = value(tag, {"pres": "Pres", "past": "Past", "futr": "Fut"})
    animate = "Anim" if "anim" in tag and case == "Acc" else ""
    if "NOUN" in tag:
        return case and f"{case}.{number}"
    if "ADJF" in tag or "NUMR" in tag:
        return case and f"{case}{animate}.{agreement or 'Masc'}"
    if "ADJS" in tag or ("PRTS" in tag and tense == "Past"):
        return f"Short.{agreement}"
    if "PRTF" in tag and (case, agreement) == ("Nom", "Masc"):
        return f"Part.{'Pass' if 'pssv' in tag else 'Act'}.{tense}"
    if "impr" in tag:
        return f"Imp.2.{number}" if "excl" in tag else ""
    if "VERB" in tag:
        person = value(tag, {"1per": "1", "2per": "2"}) or "3"
        return f"Past.{agreement}" if tense == "Past" else f"{tense}.{person}.{number}"
    return value(tag, {"COMP": "Cmp", "INFN": "Inf", "GRND": f"Conv.{tense}"})


def forms_of(rows: Iterable[tuple[str, frozenset[str]]], marked: frozenset[str]) -> dict[str, str]:
    """The first standard form of each cell. A mark that the lemma has is no fault in a form."""
    forms: dict[str, str] = {}
    for form, tag in rows:
        if not tag & ((SUBSTANDARD | VARIANTS) - marked) and (name := cell(tag)):
            forms.setdefault(name, form)
    return forms


def entries_of(paradigm: int, lemma: str) -> Iterator[Entry]:
    rows = lexeme(paradigm, lemma)
    tag = rows[0][1]
    if tag & {"Erro", "Dist", "Init"} or not re.fullmatch("[а-яё][-а-яё]*", lemma):
        return
    if "Abbr" in tag and not tag & {"Geox", "Orgn"} and "Fixd" not in tag:
        return
    flags = frozenset(name for each, name in (FLAGS | NAMES).items() if each in tag)
    marked = tag if lemma != "деньга" else frozenset()
    if "NOUN" in tag and tag & NAMES.keys():
        yield from names_of(rows, flags)
    elif "NOUN" in tag:
        gender = value(tag, GENDERS) or ("Com" if "ms-f" in tag else "")
        spellings = {form for form, each in rows if {"sing", "nomn"} <= each and "Abbr" not in each}
        if len(spellings) < 2 or "femn" in rows[-1][1] - tag:
            yield Entry(lemma, "NOUN", forms_of(rows, marked), gender, flags)
            return
        # One lexeme holds счастие and счастье, or ноль and нуль.
        for spelling in sorted(spellings):
            own = sorted(rows, key=lambda row: -len(commonprefix([row[0], spelling[:-1]])))
            if spelling.endswith("ая"):  # Or it holds телеведущий and телеведущая.
                own = [row for row in own if not {"masc", "sing"} <= row[1]]
            forms = forms_of(own, marked | {"V-be", "V-bi"})
            if forms.get("Nom.Sing") == spelling:
                yield Entry(
                    spelling, "NOUN", forms, "Fem" if spelling.endswith("ая") else gender, flags
                )
    elif upos := value(tag, {"INFN": "VERB", "ADJF": "ADJ", "NUMR": "NUM"}):
        if upos == "VERB" and not lemma.endswith(("ти", "тись", "честь")):
            rows.sort(key=lambda row: "GRND" in row[1] and not re.search("в(?:шись)?$|ним", row[0]))
        marked |= {"V-sh"} if lemma.endswith(("ся", "сь")) else set()
        # One lexeme may hold both aspects: бежать.
        flags |= {FLAGS[name] for _, each in rows for name in each & {"perf", "impf", "tran"}}
        flags |= {"pronominal"} if "Apro" in tag else set()
        forms = forms_of(rows, marked)
        yield Entry(lemma, upos, forms, "", flags)
        # One lexeme also holds достигнуть and достичь.
        for other in sorted({form for form, each in rows if "INFN" in each} - {lemma}):
            yield Entry(other, upos, forms | {"Inf": other}, "", flags)


def names_of(rows: list[tuple[str, frozenset[str]]], flags: frozenset[str]) -> Iterator[Entry]:
    """A surname or patronymic is two names, a man's and a woman's, with one plural."""
    first = rows[0][1]
    paired = bool(first & {"Surn", "Patr"})
    for gender in ("masc", "femn") if paired else [next(iter(first & GENDERS.keys()), "")]:
        own = [row for row in rows if not paired or row[1] & {gender, "plur", "ms-f"}]
        forms = forms_of(own, first)
        if lemma := forms.get("Nom.Sing") or forms.get("Nom.Plur"):
            yield Entry(
                lemma,
                "PROPN",
                forms,
                GENDERS.get(gender, "" if "plural" in flags else "Com"),
                flags,
            )


def corrected(entries: list[Entry]) -> Iterator[Entry]:
    rows = map(str.split, CORRECTIONS.strip().splitlines())
    changes: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for lemma, upos, *cells in rows:
        changes[lemma, upos].update(each.split("=") for each in cells)
    aspects = defaultdict(list)
    for entry in entries:
        if entry.upos == "VERB":
            aspects[
                entry.lemma, entry.forms.get("Pres.3.Plur") or entry.forms.get("Fut.3.Plur")
            ] += [entry]
    for entry in entries:
        forms, flags = {**entry.forms, **changes.get((entry.lemma, entry.upos), {})}, entry.flags
        if entry.upos == "VERB" and BOTH_ASPECTS.fullmatch(entry.lemma):
            # The source lists a verb of both aspects twice: использовать.
            for twin in aspects[entry.lemma, forms.get("Pres.3.Plur") or forms.get("Fut.3.Plur")]:
                forms, flags = {**twin.forms, **forms}, flags | twin.flags
        if entry.upos == "VERB" and entry.lemma.endswith("ехать"):
            command = entry.lemma.removesuffix("хать") + "зжай"
            command = "поезжай" if entry.lemma == "ехать" else command
            forms |= {"Imp.2.Sing": command, "Imp.2.Plur": command + "те"}
        yield replace(entry, forms=forms, flags=flags)


def classified(entries: list[Entry]) -> Iterator[Entry]:
    """Mark verbs with no passive, and persons. The source says only which nouns are animate."""
    frequency, animals = get_frequency_dict("ru"), set(map(without_yo, ANIMALS))
    for entry in entries:
        plain, flags = without_yo(entry.lemma), set()
        if entry.upos == "VERB" and "transitive" not in entry.flags:
            flags.add("intransitive")
        if entry.upos == "NOUN" and "animate" in entry.flags and plain not in animals:
            common = frequency.get(plain, 0) > 1e-6
            flags |= {"human"} if common or PERSON.search(plain) else set()
        yield entry.with_flags(flags)


def persons(entries: list[Entry]) -> Iterator[Entry]:
    women = {each.lemma for each in entries if "animate" in each.flags and each.gender == "Fem"}
    pairs = {
        each.lemma: woman
        for each in entries
        if "human" in each.flags and each.gender == "Masc"
        for ending, feminine in WOMEN
        if (woman := re.sub(ending, feminine, each.lemma)) in women
    }
    for old, new in zip(entries, paired(entries, pairs), strict=True):
        yield new if "animate" in old.flags else old


def plurals(entries: list[Entry]) -> Iterator[Entry]:
    """Nouns that people cite in the plural, where the source has a singular: деньги, кроссовки."""
    frequency, known = get_frequency_dict("ru"), {(each.lemma, each.upos) for each in entries}
    for entry in entries:
        lemma = entry.forms.get("Nom.Plur")
        if entry.upos == "NOUN" and lemma and (lemma, "NOUN") not in known:
            one, many = (frequency.get(without_yo(each), 0) for each in (entry.lemma, lemma))
            if (
                many > max(one / 3, 1e-6)
                and not lemma.endswith(("а", "я", "ии"))
                and entry.lemma[-1] != "ь"
            ):
                forms = {name: form for name, form in entry.forms.items() if "Plur" in name}
                yield replace(entry, lemma=lemma, forms=forms, flags=entry.flags | {"plural"})


def adverbs(entries: list[Entry]) -> Iterator[Entry]:
    for lemma, form in (each.split("=") for each in ADVERBS.split()):
        yield Entry(lemma, "ADV", {"Cmp": form})
    for entry in entries:
        if entry.upos == "ADJ" and {"Cmp", "Short.Neut"} <= entry.forms.keys():
            yield Entry(entry.forms["Short.Neut"], "ADV", {"Cmp": entry.forms["Cmp"]})


def endings(entries: list[Entry]) -> Iterator[Entry]:
    """The commonest paradigm of each ending and gender, unless a shorter ending gives the same."""
    votes: dict[tuple[str, str], Counter[tuple]] = defaultdict(Counter)
    for entry in entries:
        if (
            entry.upos in ("NOUN", "VERB")
            and "-" not in entry.lemma
            and "plural" not in entry.flags
        ):
            kept = len(commonprefix([entry.lemma, *entry.forms.values()]))
            tails = tuple(sorted((name, form[kept:]) for name, form in entry.forms.items()))
            dropped = len(entry.lemma) - kept
            flags = entry.flags - {"transitive"}
            if "animate" in flags and not AGENT.search(entry.lemma):
                continue
            for size in range(max(dropped, 1), min(len(entry.lemma), 7)):
                votes[entry.lemma[-size:], entry.upos][entry.gender, dropped, tails, flags] += 1
    chosen: dict[tuple[str, str], list[tuple]] = {}
    for (ending, upos), counted in sorted(votes.items(), key=lambda each: len(each[0][0])):
        best: dict[str, tuple] = {}
        for model, count in counted.most_common():
            if count >= (6 if len(ending) > 1 else 2):
                best.setdefault(model[0], model)
        shorter = (chosen.get((ending[at:], upos)) for at in range(1, len(ending)))
        if best and list(best.values()) != next(filter(None, shorter), None):
            chosen[ending, upos] = list(best.values())
            for gender, dropped, tails, flags in best.values():
                stem = "-" + ending[: len(ending) - dropped]
                forms = {name: stem + tail for name, tail in tails}
                yield Entry("-" + ending, upos, forms, gender, flags)


def distinct(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Leave out what could never be chosen, and list a word with ё under its е spelling too."""
    entries, seen = list(entries), set()
    plain = [
        replace(
            each,
            lemma=without_yo(each.lemma),
            forms={name: without_yo(form) for name, form in each.forms.items()},
        )
        for each in entries
        if "ё" in each.lemma
    ]
    for entry in entries + plain:
        key = entry.lemma, entry.upos, entry.gender, entry.flags - {"transitive"}
        if entry.forms and key not in seen:
            seen.add(key)
            yield entry


def unusual(entry: Entry) -> int:
    """A rank among homonyms, which holds before their frequency."""
    if entry.upos == "NOUN" and entry.lemma in PERSONS.split() + THINGS.split():
        return ("animate" in entry.flags) == (entry.lemma in THINGS.split())
    if entry.upos == "VERB":
        if ("perfective" in entry.flags) != bool(PERFECTIVE_FIRST.fullmatch(entry.lemma)):
            return 2
        return entry.forms.get("Pres.1.Sing") not in USUAL_FORMS.split()
    return entry.forms.get("Nom.Plur") not in USUAL_FORMS.split()


def build(weights: Counter[tuple[int, str]]) -> None:
    found = [
        entry
        for key, weight in weights.most_common()
        for entry in entries_of(*key)
        if weight > (1.5e-7 if "surname" in entry.flags or "patronymic" in entry.flags else 2e-8)
    ]
    entries = list(corrected(sorted(found, key=unusual)))
    models = list(endings(entries))
    entries = list(persons(list(classified(entries))))
    entries = list(distinct([*entries, *plurals(entries), *adverbs(entries), *models]))
    write_dictionary(Path(folder.__file__).with_name("dictionary.tsv.gz"), entries, SOURCES)
    print(Counter(entry.upos for entry in entries))


if __name__ == "__main__":
    build(lexeme_weights())
