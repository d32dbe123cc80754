"""English articles, other determiners and owners, and the number that they ask for."""

from treespeak.grammar.rules import Grammar, Phrase, Slot, Terminal
from treespeak.grammar.terminals import function_words
from treespeak.languages.english import LISTS, WORDS, pronouns, ruled
from treespeak.languages.english.order import follows, is_time

ARTICLES = dict(WORDS.rows("determiners.articles"))
_PLURAL_ONLY = LISTS.quantities | LISTS.plural_only


def settle_determiner(grammar: Grammar, phrase: Phrase) -> None:
    *rest, last = phrase.determiner.split() or [""]
    if last in pronouns.POSSESSIVES and not phrase.owner:
        phrase.owner = Phrase(phrase.determiner_node or phrase.node, "pronoun", last, "PRON")
        pronouns.settle_pronoun(grammar, phrase.owner)
    elif last in ARTICLES:
        if phrase.definite not in ("", ARTICLES[last]):
            raise grammar.error(phrase.node, f"cannot have {last!r} with that `definite`")
        phrase.definite = ARTICLES[last]
    else:
        return
    phrase.determiner = " ".join(rest)


def settle_number(grammar: Grammar, phrase: Phrase) -> None:
    singular = phrase.given.get("number") == "Sing"
    last = phrase.determiner.rpartition(" ")[2]
    flags = grammar.entry_of(phrase).flags if phrase.kind != "value" else frozenset()
    asks = phrase.count or last or any(each.lemma in LISTS.quantities for each in phrase.modifiers)
    needed = asks and ruled("number", phrase, ending=last, flags=flags, timed=is_time(phrase))
    if needed == "Sing" and phrase.number == "Plur" and not phrase.count:
        raise grammar.error(phrase.node, f"has no plural after {last!r}")
    if last in ("these", "those") and singular and not needed:
        phrase.determiner = phrase.determiner[:-3] + ("is" if last == "these" else "at")
    if needed == "Plur" and singular and not phrase.node.id:
        raise grammar.error(phrase.node, "cannot keep this singular with its count or determiner")
    phrase.number = "Plur" if "plural" in flags else needed or phrase.number or "Sing"
    if phrase.number == "Plur" and "uncountable" in flags and not phrase.form:
        cause = "has no plural of this mass noun; a lexicon can give it the flag -uncountable"
        if not grammar.lexicon.form(phrase.lemma, {"Number": "Plur"}):
            raise grammar.error(phrase.node, cause)


def say_determiners(
    grammar: Grammar, phrase: Phrase, head: Terminal, modified: bool, titled: bool = False
) -> tuple[list[Terminal], list[Terminal]]:
    """What goes before the adjectives; and an owner that must follow the noun.

    Args:
        titled: The word takes "the" of itself, as "the Netherlands" and "the best" do.
    """
    plural, owner, definite = phrase.number == "Plur", phrase.owner, phrase.definite
    said = function_words(phrase.determiner, "DET", "det", head)
    if said:
        said[0].node = phrase.determiner_node
        if plural and not (phrase.count and said[-1].form == "another"):
            said[-1].form = pronouns.PLURAL_DETERMINERS.get(said[-1].form, said[-1].form)
    elif phrase.determiner_node:
        grammar.omitted.add(phrase.determiner_node)
    central = bool(said) and not (said[-1].form in grammar.predeterminers or said[-1].form == "of")
    if central and definite and said[-1].form in _PLURAL_ONLY | {"little"}:
        article = "the" if definite == "Def" else "a"
        return [*function_words(article, "DET", "det", head), *said], _of(grammar, phrase, head)
    if central and definite and said[-1].form != "what":
        raise grammar.error(phrase.node, f"has no article with {phrase.determiner!r}")
    heavy = owner and any(
        follows(grammar, each, leaf) and grammar.role_under_noun(each) != "title"
        for leaf in owner.leaves()
        for each in leaf.modifiers
    )
    usual = not (central or definite == "Ind" or heavy or (owner and owner.apposition))
    if owner and (usual or owner.position == "before"):
        return said + _possessive(grammar, owner, phrase, head), []
    best = modified and any(e.degree == "Sup" and e.lemma != "most" for e in phrase.modifiers)
    if (owner or best or titled) and not (said or definite or "bare" in phrase.wording):
        definite = "Def"
    uncountable = head.entry is not None and "uncountable" in head.entry.flags
    amount = modified and any(e.lemma == "few" or "early" in e.wording for e in phrase.modifiers)
    if definite == "Def" or (definite and (amount or not (plural or phrase.count or uncountable))):
        form = "the" if definite == "Def" else "a"
        features = {"Definite": definite, "PronType": "Art"}
        said.append(Terminal(form, form, "DET", "det", head, features))
    return said, _of(grammar, phrase, head, definite != "Def")


def _of(
    grammar: Grammar, phrase: Phrase, head: Terminal, possessive: bool = True
) -> list[Terminal]:
    """The owner after the noun: "a friend of mine", "the roof of the house that fell"."""
    owner = phrase.owner
    if owner is None:
        return []
    if not (possessive and grammar.is_human(owner)):
        return grammar.say(owner, Slot("modifier", phrase, preposition="of"), head)
    said = _possessive(grammar, owner, phrase, head)
    if owner.person:
        said[0].form = pronouns.personal(grammar.agreement(owner)).independent
    return function_words("of", "ADP", "case", grammar.said[owner].head) + said


def _possessive(grammar: Grammar, owner: Phrase, phrase: Phrase, head: Terminal) -> list[Terminal]:
    said = grammar.say(owner, Slot("owner", phrase, "Gen"), head)
    leaves = owner.leaves()
    each_marked = any(each.person for each in leaves)
    for leaf in leaves if each_marked else leaves[-1:]:
        if not leaf.person and leaf.lemma != "who" and not leaf.antecedent:
            own = grammar.said[leaf]
            said.insert(said.index(own.words[-1]) + 1, genitive(leaf, own.words[-1], own.head))
    return said


def genitive(phrase: Phrase, last: Terminal, head: Terminal) -> Terminal:
    """The "'s" after a phrase's last word."""
    short = last.features.get("Number") == "Plur" or "'" in phrase.wording
    mark = Terminal("'" if short and last.form.endswith("s") else "'s", "'s", "PART", "case", head)
    mark.space_before = False
    return mark
