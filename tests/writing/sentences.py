"""One sentence with slots in each language, with its parse, so that no test needs spaCy."""

import functools

from brief_parses import conllu_of

import treespeak

SENTENCES = {
    "en": (
        "A {item:parcel} was sent to {who:Tom} with {n:3} {what:letters}.",
        "A/DET/2/det parcel/NOUN/4/nsubj:pass was/AUX/4/aux:pass/be sent/VERB/0/root/send/Past,Part"
        " to/ADP/6/case Tom/PROPN/4/obl with/ADP/9/case 3/NUM/9/nummod"
        " letters/NOUN/4/obl/letter/Plur ./PUNCT/4/punct",
    ),
    "fr": (
        "Le {item:colis} de {who:Tom} est arrivé avec {n:3} {what:lettres}.",
        "Le/DET/2/det colis/NOUN/6/nsubj//Masc,Sing de/ADP/4/case Tom/PROPN/2/nmod"
        " est/AUX/6/aux/être arrivé/VERB/0/root/arriver/Past,Part avec/ADP/9/case 3/NUM/9/nummod"
        " lettres/NOUN/6/obl/lettre/Fem,Plur ./PUNCT/6/punct",
    ),
    "de": (
        "Das neue {item:Paket} kommt mit {n:3} {what:Briefen} zu {who:Tom}.",
        "Das/DET/3/det/der neue/ADJ/3/amod/neu Paket/NOUN/4/nsubj/Paket/Neut,Sing"
        " kommt/VERB/0/root/kommen mit/ADP/7/case 3/NUM/7/nummod Briefen/NOUN/4/obl/Brief/Plur,Dat"
        " zu/ADP/9/case Tom/PROPN/4/obl ./PUNCT/4/punct",
    ),
    "es": (
        "El {item:paquete} de {who:Tom} fue enviado con {n:3} {what:cartas}.",
        "El/DET/2/det paquete/NOUN/6/nsubj:pass//Masc,Sing de/ADP/4/case Tom/PROPN/2/nmod"
        " fue/AUX/6/aux:pass/ser enviado/VERB/0/root/enviar/Past,Part con/ADP/9/case 3/NUM/9/nummod"
        " cartas/NOUN/6/obl/carta/Fem,Plur ./PUNCT/6/punct",
    ),
    "it": (
        "Il {item:pacco} è arrivato a {who:Tom} con {n:3} {what:lettere}.",
        "Il/DET/2/det pacco/NOUN/4/nsubj//Masc,Sing è/AUX/4/aux/essere"
        " arrivato/VERB/0/root/arrivare/Past,Part a/ADP/6/case Tom/PROPN/4/obl con/ADP/9/case"
        " 3/NUM/9/nummod lettere/NOUN/4/obl/lettera/Fem,Plur ./PUNCT/4/punct",
    ),
    "pt": (
        "O {item:pacote} de {who:Tom} foi enviado com {n:3} {what:cartas}.",
        "O/DET/2/det pacote/NOUN/6/nsubj:pass//Masc,Sing de/ADP/4/case Tom/PROPN/2/nmod"
        " foi/AUX/6/aux:pass/ser enviado/VERB/0/root/enviar/Past,Part com/ADP/9/case 3/NUM/9/nummod"
        " cartas/NOUN/6/obl/carta/Fem,Plur ./PUNCT/6/punct",
    ),
    "ru": (
        "Новый {item:гость} получил {n:3} {what:книги} от {who:Ивана}.",
        "Новый/ADJ/2/amod/новый гость/NOUN/3/nsubj//Masc,Sing,Nom"
        " получил/VERB/0/root/получить/Past,Masc,Sing 3/NUM/5/nummod"
        " книги/NOUN/3/obj/книга/Fem,Sing,Gen от/ADP/7/case Ивана/PROPN/3/obl/Иван/Masc,Sing,Gen"
        " ./PUNCT/3/punct",
    ),
}


@functools.cache
def template_in(language):
    text, brief = SENTENCES[language]
    return treespeak.template(text, language, parse=conllu_of(brief))
