"""Templates: speed beside pyrealb, and how many real sentences can be one.

python benchmarks/templates.py speed
python benchmarks/templates.py memory
python benchmarks/templates.py accuracy [LANGUAGE...] [--seed S]
"""

import argparse
import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path

import treespeak
from treespeak.build import name, noun
from treespeak.data.locate import locate
from treespeak.languages import morphology_for

SENTENCE = "The {who:pilot} sent {n:3} {what:letters} to {city:Paris} for an hour."
PARSE = """\
1 The the DET _ Definite=Def 2 det _ _
2 pilot pilot NOUN _ Number=Sing 3 nsubj _ _
3 sent send VERB _ Tense=Past|VerbForm=Fin 0 root _ _
4 3 3 NUM _ _ 5 nummod _ _
5 letters letter NOUN _ Number=Plur 3 obj _ _
6 to to ADP _ _ 7 case _ _
7 Paris Paris PROPN _ Number=Sing 3 obl _ _
8 for for ADP _ _ 10 case _ _
9 an a DET _ Definite=Ind 10 det _ _
10 hour hour NOUN _ Number=Sing 3 obl _ SpaceAfter=No
11 . . PUNCT _ _ 3 punct _ _
""".replace(" ", "\t")
PROGRAMS = {
    "Treespeak": """
import json, treespeak
english, sent = treespeak.load("en"), treespeak.template_from_json(json.load(open(SAVED)))
def say(who, n, what, city):
    return english(sent(who=who, n=n, what=what, city=city)).text
""",
    "pyrealb": """
from pyrealb import *
loadEn()
def say(who, n, what, city):
    return root(
        V("send").t("ps"),
        subj(N(who), det(D("the"))),
        comp(N(what), det(NO(n))),
        comp(P("to"), comp(Q(city))),
        comp(P("for"), comp(N("hour"), det(D("a")))),
    ).realize()
""",
}
PEOPLE = "baker clerk doctor driver editor farmer guard judge lawyer nurse officer owner sailor"
RUNS, RECORDS = 5, 20_000


def records(count: int, seed: int, cities: int = 0):
    """Each draws from 13 subjects, 999 counts, 500 nouns and so many names, or has a new name."""
    from pyrealb import getLexicon

    known, pick = morphology_for("en"), random.Random(0)
    nouns = [w for w, entry in getLexicon("en").items() if entry.get("N", {}).get("cnt") == "yes"]
    nouns = pick.sample([w for w in nouns if w.isalpha() and known.find(w, "NOUN")], 500)

    def invented() -> str:
        return "".join(pick.choices("abdeiklmnorstu", k=8)).title()

    names = [invented() for _ in range(cities)]
    pick.seed(seed)
    for _ in range(count):
        city = pick.choice(names) if names else invented()
        yield pick.choice(PEOPLE.split()), pick.randint(1, 999), pick.choice(nouns), city


def usage(*command: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes. A go-between keeps this process's memory out of the peak."""
    code = "import os, sys, subprocess as s; u = os.wait4(s.Popen(sys.argv[1:]).pid, 0)[2]"
    code += "; print(u.ru_utime + u.ru_stime, u.ru_maxrss / 1024)"
    shown = subprocess.check_output([sys.executable, "-c", code, sys.executable, *command])
    return tuple(map(float, shown.split()))


def speed(saved: Path) -> None:
    programs = {key: f"SAVED = {str(saved)!r}{each}" for key, each in PROGRAMS.items()}
    spaces: dict = {key: {} for key in programs}
    for key, program in programs.items():
        exec(program, spaces[key])
        cold = [usage("-c", program + "say('nurse', 2, 'box', 'Oslo')")[0] for _ in range(RUNS)]
        print(f"{key}: a cold start takes {statistics.median(cold):.2f} s")
    for seed, cities in enumerate((1000, 0)):
        rows, spent = list(records(RECORDS, seed, cities)), dict.fromkeys(programs, 0.0)
        for at in range(0, RECORDS, 500):  # The two take turns, so a busy host slows both alike.
            for key, space in spaces.items():
                start = time.process_time()
                for row in rows[at : at + 500]:
                    space["say"](*row)
                spent[key] += (time.process_time() - start) / RECORDS * 1e6
        print(f"{cities or 'New'} names:", *(f"{k} {v:.0f} µs" for k, v in spent.items()))


def memory(saved: Path) -> None:
    table = saved.with_name("in.csv")
    for count in (10_000, 100_000):
        lines = (",".join(map(str, row)) + "\n" for row in records(count, 0))
        table.write_text("who,n,what,city\n" + "".join(lines))
        command = "-m", "treespeak", "fill", str(table), "-t", str(saved), "-o", os.devnull
        print("{:,} records: {:.1f} s, {:.0f} MB".format(count, *usage(*command)))


# People, then things, of each gender and first sound.
NOUNS = {
    "en": ("actress uncle teacher", "apple hour unit box"),
    "fr": ("actrice oncle voisine marchand", "armoire arbre table livre hache"),
    "de": ("Ärztin Student Kind", "Lampe Apfel Buch"),
    "es": ("actriz abuelo vecina", "isla libro mesa árbol"),
    "it": ("attrice studente vicina amico", "isola zaino tavola albero libro"),
    "pt": ("atriz amigo vizinha", "ilha livro mesa armário"),
}
VOWELS = "aeiouáäéh"


def marked(tree, pick: random.Random):
    """A noun or a name of the sentence at random, and the text with braces around it."""
    sentence, nodes = tree.root.parse.sentence, list(tree.walk())
    nouns = [e for e in nodes if e.upos in ("NOUN", "PROPN") and e.relation != "NAME"]
    nouns = [e for e in nouns if sentence.words[e.id - 1].form.isalpha()]
    if not nouns or {"{", "}"} & set(sentence.natural()):
        return None
    head = pick.choice(sorted(nouns, key=lambda each: each.id))
    parts = [e for each in head.dependents if each.relation == "NAME" for e in each.walk()]
    ids, text, at, edges = [head.id, *(e.id for e in parts)], sentence.natural(), 0, []
    for token in sentence.tokens():
        start = text.index(token.form, at)
        at = start + len(token.form)
        for word in (each for each in sentence.words_of(token) if each.id in ids):
            start += max(token.form.find(word.form), 0)
            edges += [start, start + len(word.form)]
    start, end = min(edges), max(edges)
    return head, f"{text[:start]}{{x:{text[start:end]}}}{text[end:]}"


def unlike(head, language: str, pick: random.Random):
    """A noun or a name that differs from this one in gender, number and first sound."""
    known = morphology_for(language)
    vowel = head.lemma[0].lower() in VOWELS
    if head.upos == "PROPN":
        return name("Tom", gender="Masc") if vowel else name("Anna", gender="Fem")
    entry = known.entry(head.lemma, "NOUN")
    others = NOUNS[language]["human" not in entry.flags].split()
    others = [e for e in others if known.entry(e, "NOUN").gender != entry.gender] or others
    others = [e for e in others if (e[0].lower() in VOWELS) != vowel] or others
    number = "Sing" if head.features.get("Number") == "Plur" else "Plur"
    # A count or a subject has settled the number already.
    if any(e.upos == "NUM" or e.relation == "A1" for e in head.dependents):
        number = head.features.get("Number")
    return noun(pick.choice(others), number=number)


def sample(language: str, seed: int):
    """Sentences of 6 to 22 words at random, each with a noun or a name marked as a slot."""
    with gzip.open(locate(f"text/open/{language}_prose.txt.gz"), "rt", encoding="utf-8") as file:
        lines = [line.strip() for line in file if 6 <= len(line.split()) <= 22]
    random.Random(seed).shuffle(lines)
    for line in lines:
        try:
            trees = treespeak.parse(line, language)
        except treespeak.TreespeakError:  # The files hold a few sentences of other languages.
            continue
        pick = random.Random(line)
        if len(trees) == 1 and (found := marked(trees[0], pick)):
            yield line, found[1], unlike(found[0], language, pick)


def accuracy(language: str, seed: int) -> None:
    """Print each filling, for reading, and then the counts."""
    realiser, counts = treespeak.load(language), Counter()
    for at, (line, text, value) in enumerate(islice(sample(language, seed), 100), 1):
        print(f"{language}{at} {text}")
        try:
            template = treespeak.template(text, language)
        except treespeak.TreespeakError as error:
            print(f"    NOT ACCEPTED: {error}")
            continue
        counts["accepted"] += 1
        counts["given back"] += realiser(template(**template.slots)).text == line
        try:
            print(f"    {realiser(template(x=value)).text}")
            counts["filled"] += 1
        except treespeak.TreespeakError as error:
            print(f"    NOT FILLED with {value.lemma!r}: {error}")
    print(f"{language}:", ", ".join(f"{count} {what}" for what, count in counts.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["speed", "memory", "accuracy"])
    parser.add_argument("languages", nargs="*", default=list(NOUNS))
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.measure == "accuracy":
        for code in given.languages:
            accuracy(code, given.seed)
    else:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sent.json")
            path.write_text(json.dumps(treespeak.template(SENTENCE, "en", parse=PARSE).to_json()))
            (speed if given.measure == "speed" else memory)(path)
