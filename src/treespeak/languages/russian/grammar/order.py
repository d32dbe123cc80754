"""The neutral order of Russian words. Each dependent gets a place; the head's is 0."""

from treespeak.grammar.clauses import Clause
from treespeak.grammar.phrases import Phrase
from treespeak.grammar.tables import words
from treespeak.grammar.terminals import Terminal
from treespeak.languages.russian.grammar import government, pronouns
from treespeak.languages.russian.morphology import MORPHOLOGY
from treespeak.languages.russian.prepositions import shortest

# A place, the dependent that has it, and its words.
Item = tuple[float, Phrase | None, list[Terminal]]

# Adverbs that follow their verb.
POSTVERBAL = words("""
    дома домой здесь там тут туда сюда оттуда отсюда вверх вниз наверху внизу вперёд назад налево
    направо прямо рядом далеко близко недалеко слева справа внутри снаружи наверх обратно пешком
    вместе онлайн офлайн бесплатно вовремя заранее рано поздно вручную автоматически наизусть вслух
    вничью заново отдельно напрямую удалённо допоздна навсегда позже раньше сегодня вчера завтра
    послезавтра позавчера утром днём вечером ночью зимой весной летом осенью дорого дёшево ежедневно
    круглосуточно
""")
TRAILING = words("же ли назад")
_DAYS = words("вчера сегодня завтра позавчера послезавтра")
_OPENING = _DAYS | words("""
    сейчас теперь потом затем сначала раньше недавно иногда обычно скоро вскоре однажды утром днём
    вечером ночью зимой весной летом осенью поэтому тогда
""")
PARENTHETICAL = words("""
    пожалуйста конечно например возможно наверное вероятно кстати во-первых во-вторых к_сожалению
    к_счастью разумеется по-моему видимо итак
""")
_PHASES = words("уже ещё еще тоже также всё_ещё больше пока снова опять")
_FREQUENCIES = words("всегда часто редко никогда")
EARLY = _PHASES | _FREQUENCIES | _OPENING | PARENTHETICAL
BEFORE_MAIN_VERB = 0.5  # after any auxiliary
_POINTING = words("этот эта это эти тот мой твой наш ваш его её их")
_HERE = words("здесь там тут дома рядом")
# With a counted subject these come first, in the neuter: осталось 5 минут.
_AMOUNTING = words("остаться оставаться пройти исполниться")
_BEFORE_COPULA = words("нужный нужен нужно надо можно нельзя необходимо пора")
_PATHS = {"у": -1, "из": 1, "от": 1, "через": 2, "по": 2.5, "до": 3, "к": 3}
_SPANS = {"с": -0.2, "от": -0.2, "до": 0.2, "по": 0.2}
_ADJECTIVE_ORDER = (
    words("следующий последний прошлый предыдущий целый"),
    words("хороший плохой красивый прекрасный отличный интересный удобный уютный важный вкусный"),
    words("большой маленький небольшой огромный крупный высокий низкий длинный короткий широкий"),
    words("новый старый молодой свежий современный древний старинный"),
    words("белый чёрный красный синий зелёный жёлтый серый голубой коричневый розовый оранжевый"),
)


def arranged(items: list[Item], head: Phrase) -> list[Terminal]:
    """The words in their usual order, as far as `position` allows."""

    def place(item: Item) -> float:
        usual, each, _ = item
        position = each.position if each and each is not head else ""
        moved = {"first": -90, "last": 90, "before": min(usual, -1), "after": max(usual, 1)}
        return moved.get(position, usual)

    items = sorted(items, key=place)
    numbered = [at for at, item in enumerate(items) if item[1] and item[1].place is not None]
    ordered = sorted((items[at] for at in numbered), key=lambda item: (item[1] or head).place or 0)
    for at, item in zip(numbered, ordered, strict=True):
        items[at] = item
    return [word for _, _, own in items for word in own]


def follows_head(phrase: Phrase) -> bool:
    """Whether an adjective's or an adverb's dependent comes after it."""
    adverb = phrase.first.kind in ("adverb", "word") and phrase.lemma not in TRAILING
    return not adverb or bool(phrase.preposition or phrase.conjunction)


def adjective_rank(phrase: Phrase) -> float:
    """Below 0 for those that stand before a count too: первые 3 дня."""
    entry = MORPHOLOGY.find(phrase.lemma, "ADJ")
    if phrase.value == "ordinal" or (entry and entry.flags & {"ordinal", "pronominal"}):
        return -2 if phrase.lemma != "другой" else 0
    if phrase.degree:
        return 0.5
    listed = (at or -1 for at, each in enumerate(_ADJECTIVE_ORDER) if phrase.lemma in each)
    return next(listed, 7 if phrase.lemma.endswith("ский") else 6)


def modifier_rank(modifier: Phrase, case: str) -> float:
    """Where from, where to, with whom, where, when; then clauses."""
    first, preposition = modifier.first, shortest(modifier.preposition)
    if first.kind == "adjective":
        return adjective_rank(first)
    if first.kind == "clause":
        return 20
    if first.kind in ("adverb", "word"):
        ranks = ((_DAYS, 8), (_OPENING, 8.5), (_PHASES, -3), (_FREQUENCIES, -2))
        return next((rank for lemmas, rank in ranks if first.lemma in lemmas), 0)
    if first.lemma in government.TIMES or first.value in ("date", "time"):
        return 9 + (first.value == "time" or first.lemma == "час") + _SPANS.get(preposition, 0)
    if preposition in ("в", "на", "с"):
        return {"Gen": 1, "Acc": 3 + (preposition == "на") / 2, "Ins": 4}.get(case, 6)
    return _PATHS.get(
        preposition, 6.5 if preposition in government.PLACES else 5 * bool(preposition)
    )


def has_known_subject(clause: Phrase) -> bool:
    subject = clause.subject.first if clause.subject else clause
    if subject.kind == "noun" and any(each.preposition == "у" for each in clause.modifiers):
        return False
    known = subject.kind == "name" or subject.lemma.lower() in pronouns.PERSONAL
    marked = subject.antecedent or subject.owner or subject.definite == "Def"
    return bool(known or marked or subject.determiner in _POINTING)


def presents(clause: Clause) -> bool:
    """Whether a clause brings its subject on stage, and so ends with it: идёт дождь."""
    subject, verb = clause.subject, clause.phrase.lemma
    if subject is None or clause.object or clause.complement:
        return False
    new = verb.endswith("требоваться") or (
        clause.existential and not has_known_subject(clause.phrase)
    )
    weather = subject.lemma in ("дождь", "снег") and verb in ("идти", "пойти")
    owned = any(each.preposition == "у" for each in clause.phrase.modifiers)
    amount = bool(subject.count) and verb in _AMOUNTING
    return new or weather or amount or (owned and verb in ("болеть", "заболеть"))


def opens(modifier: Phrase, clause: Clause) -> bool:
    first, phrase = modifier.first, clause.phrase
    if first.lemma in PARENTHETICAL or first.upos == "INTJ":
        return True
    if first.kind == "clause" or not clause.finite or phrase.mood == "Imp":
        return False
    impersonal = clause.subject is None and not (phrase.person or phrase.number or clause.recipient)
    if presents(clause) or (impersonal and clause.main and not clause.object):
        placed = shortest(modifier.preposition) in government.PLACES and modifier.case != "Acc"
        timed = first.lemma in government.TIMES and modifier.preposition != "на"
        return placed or timed or first.lemma in _OPENING or first.lemma in _HERE
    if first.lemma not in _OPENING or first.kind != "adverb" or not clause.says_subject:
        return False
    more = clause.object or clause.complement or clause.recipient or len(phrase.modifiers) > 1
    return clause.main and not clause.question and bool(more or first.lemma not in POSTVERBAL)


def modifier_place(modifier: Phrase, clause: Clause, auxiliary: bool) -> float:
    first, phrase = modifier.first, clause.phrase
    if modifier in clause.opening:
        return -60
    if first.kind == "clause":
        return 60
    if first.kind == "pronoun" and first.lemma in pronouns.NEGATIVE:
        return -11
    if first.kind not in ("adverb", "word") or modifier.preposition:
        return 20.5 if modifier.case == "Dat" and not modifier.preposition else 30
    compared = first.degree or any(map(follows_head, first.dependents()))
    if compared or first.lemma in POSTVERBAL or first.lemma.startswith("по-"):
        return 30
    manner = first.lemma not in EARLY and MORPHOLOGY.dictionary.look_up(first.lemma, "ADV")
    if not manner or clause.copula:
        return -20
    # Manner is the news where nothing else follows the verb: поезд идёт быстро.
    alone = not (clause.object or clause.complement or clause.recipient or phrase.passive)
    if (alone and len(phrase.modifiers) == 1) or phrase.negated:
        return 30
    return BEFORE_MAIN_VERB if auxiliary else -20


def inverted(clause: Clause, items: list[Item], impersonal: bool) -> list[Item]:
    """Put the subject after the verb, and the person concerned before it, where that is usual."""
    phrase, subject = clause.phrase, clause.subject
    predicate = clause.complement if clause.copula else None
    lemma = predicate.lemma if predicate else phrase.lemma
    naming = lemma == "звать" and subject is None
    felt = naming or clause.existential or lemma in government.EXPERIENCING
    person = clause.recipient or (clause.object if felt else None)
    light = subject is None or subject.kind == "pronoun"
    places: dict[Phrase | None, float] = {}
    if person and (felt or (impersonal and not (phrase.modal or phrase.mood in ("Pot", "Nec")))):
        places |= {person: -45} | ({} if light else {subject: 40})
    if lemma in _BEFORE_COPULA and (person or subject is None) and not phrase.negated:
        places[predicate] = -1
    follows = any(
        place > 0 and said and not (each and each.is_finite) for place, each, said in items
    )
    asked = clause.fronted not in (None, subject) and not _is_why(clause.fronted)
    if subject and presents(clause):
        places[subject] = -12 if subject.lemma in pronouns.NEGATIVE else 26
    elif asked and not light and not follows:
        places[subject] = 26
    elif subject and subject.is_clause and predicate and predicate.kind != "noun":
        long = subject.dependents() or lemma in government.WISHING
        places |= {subject: 40} if long else {}
    return [(places.get(each, place) if each else place, each, said) for place, each, said in items]


def _is_why(phrase: Phrase | None) -> bool:
    return phrase is not None and phrase.lemma in ("почему", "зачем")
