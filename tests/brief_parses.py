"""Parses on one line, for tests of editing.

A word is `form/UPOS/head/relation`, then perhaps `/lemma` and `/features`. Features are their
values alone, joined by commas. `du=2` comes before the two words of a multiword token.
"""

import treespeak

_NAMES = {
    **dict.fromkeys(["Sing", "Plur"], "Number"),
    **dict.fromkeys(["Masc", "Fem", "Neut"], "Gender"),
    **dict.fromkeys(["1", "2", "3"], "Person"),
    **dict.fromkeys(["Pres", "Past", "Fut"], "Tense"),
    **dict.fromkeys(["Fin", "Inf", "Part", "Ger"], "VerbForm"),
    **dict.fromkeys(["Ind", "Sub", "Cnd", "Imp"], "Mood"),
    **dict.fromkeys(["Prs", "Rel", "Dem", "Int", "Art"], "PronType"),
    **dict.fromkeys(["Nom", "Acc", "Dat", "Gen"], "Case"),
}


def conllu_of(brief, text=None):
    rows, at = [f"# text = {text}"] if text else [], 1
    for item in brief.split():
        if "/" not in item:
            form, count = item.split("=")
            rows.append(f"{at}-{at + int(count) - 1}\t{form}" + "\t_" * 8)
            continue
        form, upos, head, relation, lemma, values = [*item.split("/"), "", ""][:6]
        features = [v if "=" in v else f"{_NAMES[v]}={v}" for v in values.split(",") if v]
        lemma = lemma or (form if upos == "PROPN" or form == "I" else form.lower())
        cells = [at, form, lemma, upos, "_", "|".join(features) or "_", head, relation, "_", "_"]
        rows.append("\t".join(map(str, cells)))
        at += 1
    return "\n".join(rows) + "\n\n"


def tree_of(brief, language="en", text=None):
    [tree] = treespeak.read_parses(conllu_of(brief, text), language)
    return tree


def edited(brief, language="en", at=None, drop=(), add=(), **options):
    tree = tree_of(brief, language)
    node = tree.find(at) if at else tree.root
    node.set(**options).add(*add)
    return treespeak.load(language)(tree.drop(*drop)).text
