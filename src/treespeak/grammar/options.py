"""The options that a language accepts on each kind of phrase."""

from collections.abc import Mapping

# For each kind of phrase, its options, each with its values or with () for any.
OptionTable = Mapping[str, Mapping[str, tuple[str, ...]]]


def option_table(
    *, without: tuple[str, ...] = (), **added: Mapping[str, tuple[str, ...]]
) -> OptionTable:
    """A language's options: the usual ones, less some, with others added or changed by kind.

    >>> "definite" in option_table(without=("definite",))["noun"]
    False
    """

    def free(names: str) -> dict[str, tuple[str, ...]]:
        return dict.fromkeys(names.split(), ())

    types = {"clause_type": ("Dec", "Int", "Exc")}
    placed = free("position form quoted preposition wording set_off") | types
    agreeing = {"number": ("Sing", "Plur"), "gender": ("Masc", "Fem", "Neut")}
    persons = {"person": ("1", "2", "3")}
    nominal = placed | agreeing | free("apposition negated")
    determined = nominal | free("determiner owner") | {"definite": ("Def", "Ind")}
    graded = placed | free("negated complement") | {"degree": ("Cmp", "Sup")}
    clause = placed | agreeing | persons | free("subject object recipient complement")
    clause |= free("negated voice modal conjunction reflexive restrictive")
    clause |= {"tense": ("Pres", "Past", "Fut"), "aspect": ("Perf", "Prog", "PerfProg")}
    clause |= {"mood": ("Cnd", "Sub", "Imp", "Pot", "Nec"), "verb_form": ("Inf", "Ger", "Part")}
    table = {
        "clause": clause,
        "noun": determined | free("count complement zero_as_none"),
        "name": determined,
        "value": determined,
        "pronoun": nominal | persons | free("reflexive"),
        "adjective": graded,
        "adverb": graded,
        "word": placed,
        "list": types | free("position quoted preposition conjunction restrictive apposition"),
    }
    table["list"] |= free("wording set_off")
    return {
        kind: {
            name: values
            for name, values in {**options, **added.get(kind, {})}.items()
            if name not in without
        }
        for kind, options in table.items()
    }
