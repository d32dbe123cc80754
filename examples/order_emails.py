"""E-mails about orders, from records, in English, French and Spanish.

python examples/order_emails.py [en|fr|es ...]

One function builds the trees for every language. Only the words differ.
"""

import datetime
import sys
from dataclasses import dataclass
from decimal import Decimal

import treespeak
from treespeak import Node
from treespeak.build import (
    coordinate,
    date,
    money,
    name,
    noun,
    pronoun,
    verb,
    verbatim,
)

# For each word that the trees need: English, French, Spanish.
WORDS = {
    "we": ("we", "nous", "nosotros"),
    "you": ("you", "vous", "usted"),
    "and": ("and", "et", "y"),
    "because": ("because", "parce que", "porque"),
    "if": ("if", "si", "si"),
    "to": ("to", "à", "a"),
    "order": ("order", "commande", "pedido"),
    "parcel": ("parcel", "colis", "paquete"),
    "question": ("question", "question", "pregunta"),
    "supplier": ("supplier", "fournisseur", "proveedor"),
    "ship": ("ship", "expédier", "enviar"),
    "contain": ("contain", "contenir", "contener"),
    "deliver": ("deliver", "livrer", "entregar"),
    "refund": ("refund", "rembourser", "reembolsar"),
    "write": ("write", "écrire", "escribir"),
    "have": ("have", "avoir", "tener"),
    "lamp": ("lamp", "lampe", "lámpara"),
    "knife": ("knife", "couteau", "cuchillo"),
    "shelf": ("shelf", "étagère", "estante"),
    "umbrella": ("umbrella", "parapluie", "paraguas"),
}
LANGUAGES = ("en", "fr", "es")
# Spanish leaves a subject pronoun out, and politeness chooses the person of a command.
WE = {"en": {"subject": pronoun("we")}, "fr": {"subject": pronoun("nous")}}
WE["es"] = {"person": 1, "number": "Plur"}
YOU = {"en": {"person": 2}, "fr": {"person": 2, "number": "Plur"}, "es": {"person": 3}}


@dataclass
class Order:
    code: str
    city: str
    items: dict[str, int]
    due: datetime.date
    missing: str | None = None
    refund: Decimal = Decimal(0)


ORDERS = [
    Order("a7-1042", "Oslo", {"lamp": 1}, datetime.date(2027, 3, 1)),
    Order(
        "a7-1043",
        "Lyon",
        {"knife": 6, "shelf": 2, "lamp": 1},
        datetime.date(2027, 3, 3),
        missing="umbrella",
        refund=Decimal("18.50"),
    ),
]


def sentences(order: Order, language: str) -> list[Node]:
    w = {key: forms[LANGUAGES.index(language)] for key, forms in WORDS.items()}
    we, you = WE[language], YOU[language]
    yours = noun(w["order"], verbatim(order.code), owner=pronoun(w["you"]))
    items = coordinate(w["and"], *(noun(w[each], count=n) for each, n in order.items.items()))
    parcel = noun(w["parcel"], definite="Def")
    city = name(order.city, preposition=w["to"])
    trees = [
        verb(w["ship"], city, object=yours, aspect="Perf", **we),
        verb(w["contain"], subject=parcel, object=items),
        verb(w["deliver"], date(order.due), object=parcel, tense="Fut", voice="passive"),
    ]
    if order.missing:
        reason = verb(
            w["deliver"],
            subject=noun(w["supplier"], owner=pronoun(w["we"])),
            object=noun(w[order.missing], definite="Def"),
            aspect="Perf",
            negated=True,
            conjunction=w["because"],
        )
        trees.append(
            verb(w["refund"], reason, object=money(order.refund, "EUR"), tense="Fut", **we)
        )
    questions = noun(w["question"], number="Plur", definite="Ind" if language == "fr" else None)
    doubt = verb(w["have"], object=questions, conjunction=w["if"], position="first", **you)
    return [*trees, verb(w["write"], doubt, recipient=pronoun(w["we"]), mood="Imp", **you)]


def email(order: Order, language: str) -> str:
    realiser = treespeak.load(language, strict=True)
    return " ".join(result.text for result in realiser.pipe(sentences(order, language)))


if __name__ == "__main__":
    for code in sys.argv[1:] or LANGUAGES:
        print(*(email(order, code) for order in ORDERS), sep="\n", end="\n\n")
