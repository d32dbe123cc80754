import json
import random

import pytest
from writing.sentences import template_in

import treespeak
from treespeak.build import adjective, entity, name, noun, verb

# win, leave, see, be, prize, lab, teacher
WORDS = {
    "en": "win leave see be prize lab teacher",
    "fr": "gagner quitter voir être prix laboratoire physicien",
    "de": "gewinnen verlassen sehen sein Preis Labor Physiker",
    "es": "ganar dejar ver ser premio laboratorio profesor",
    "it": "vincere lasciare vedere essere premio laboratorio maestro",
    "pt": "ganhar deixar ver ser prêmio laboratório professor",
    "ru": "выиграть покинуть видеть быть приз лаборатория учитель",
}
LIVES = {
    "en": "Marie Curie was a teacher. She won a prize. She left her lab. She saw herself.",
    "fr": "Marie Curie fut physicienne."
    " Elle gagna un prix. Elle quitta son laboratoire. Elle se vit.",
    "de": "Marie Curie war Physikerin."
    " Sie gewann einen Preis. Sie verließ ihr Labor. Sie sah sich.",
    "es": "Marie Curie fue profesora. Ganó un premio. Dejó su laboratorio. Se vio.",
    "it": "Marie Curie fu maestra. Vinse un premio. Lasciò il suo laboratorio. Si vide.",
    "pt": "Marie Curie foi professora. Ganhou um prêmio. Deixou o seu laboratório. Viu-se.",
    "ru": "Мария была учительницей."
    " Она выиграла приз. Она покинула свою лабораторию. Она видела себя.",
}
MARIE = entity(name("Marie Curie"), gender="Fem", short=name("Curie"))


def life(language):
    win, leave, see, be, prize, lab, teacher = WORDS[language].split()
    marie = entity(name("Мария"), gender="Fem") if language == "ru" else MARIE
    about = {"subject": marie, "tense": "Past"}
    return [
        verb(be, complement=noun(teacher, definite="Ind" if language == "en" else None), **about),
        verb(win, object=noun(prize, definite=None if language == "ru" else "Ind"), **about),
        verb(leave, object=noun(lab, owner=marie), **about),
        verb(see, object=marie, **about),
    ]


@pytest.mark.parametrize("language", LIVES)
def test_a_later_mention_is_a_pronoun_of_its_language(language):
    assert treespeak.load(language).paragraph(life(language)).text == LIVES[language]


def test_sentences_with_one_subject_may_be_joined(english):
    assert english.paragraph([*life("en")[:3], None], join=True).text == (
        "Marie Curie was a teacher and won a prize. She left her lab."
    )


def test_the_short_form_serves_where_a_pronoun_is_unclear(english):
    ada, irene = entity(name("Ada"), gender="Fem"), entity(name("Irene Curie"), short=name("Curie"))
    storm = entity(noun("storm", adjective("big"), definite="Ind"))
    flood = entity(noun("flood", definite="Ind"))

    def text(one, other):
        trees = [verb("meet", subject=one, object=other), verb("win", subject=one)]
        return english.paragraph(trees).sentences[1].text

    assert text(MARIE, ada) == "Curie wins."
    assert text(MARIE, noun("woman", definite="Ind")) == "Curie wins."
    assert text(MARIE, irene) == "Marie Curie wins."
    assert text(storm, flood) == "The storm wins."
    assert text(storm, ada) == "It wins."
    assert text(entity(name("Xi Wu")), storm) == "Xi Wu wins."


def test_an_entity_fills_a_slot_and_keeps_its_markup(english):
    marie = entity(name("Marie Curie"), gender="Fem", markup={"tag": "b"})
    sent = template_in("en")(item="egg", who=marie, n=None, what=None)
    result = english.paragraph([verb("win", subject=name("Tom")), sent, sent])
    assert result.html == "Tom wins. An egg was sent to <b>Marie Curie</b>. An egg was sent to her."
    assert [result.text[each.start : each.end] for each in result.spans] == ["Marie Curie"]


def test_an_entity_in_json(english):
    marie = {"entity": {"name": "Marie Curie"}, "gender": "Fem", "short": {"name": "Curie"}}
    one = treespeak.tree_from_json({"verb": "win", "subject": marie})
    stored = json.loads(json.dumps(treespeak.tree_to_json(verb("leave", subject=MARIE))))
    assert english.paragraph([one, treespeak.tree_from_json(stored)]).text == (
        "Marie Curie wins. She leaves."
    )


@pytest.mark.parametrize("language", WORDS)
def test_no_pronoun_has_two_possible_entities(language):
    """A mention is named if anyone else of its gender is in this sentence or the last."""
    pick, realiser = random.Random(2), treespeak.load(language)
    _, _, see, _, _, lab, _ = WORDS[language].split()
    names = "Анна Ольга Иван Олег" if language == "ru" else "Anna Olga Ivan Oleg"
    genders = dict(zip(names.split(), ["Fem", "Fem", "Masc", "Masc"], strict=True))
    people = {each: entity(name(each), gender=gender) for each, gender in genders.items()}
    unnamed = 0
    for _ in range(15):
        casts = [pick.sample(list(people), 2) for _ in range(4)]
        owned = [pick.random() < 0.4 for _ in casts]
        trees = [
            verb(see, subject=people[a], object=noun(lab, owner=people[b]) if own else people[b])
            for (a, b), own in zip(casts, owned, strict=True)
        ]
        for at, result in enumerate(realiser.paragraph(trees).sentences):
            last = casts[at - 1] if at else []
            for place, who in enumerate(casts[at]):
                if who[:3] not in result.text:
                    unnamed += 1
                    # "Son", "su" and "suo" do not show their owner's gender.
                    blind = place and owned[at] and language in ("fr", "es", "it")
                    fitting = {e for e in last + casts[at] if blind or genders[e] == genders[who]}
                    assert who in last and fitting == {who}, result.text
    assert unnamed
