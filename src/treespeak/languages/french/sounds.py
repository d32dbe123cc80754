"""Whether a French word starts with a vowel sound, which its spelling does not always show."""

import re

from treespeak.grammar.tables import words

_VOWEL = re.compile(r"[aeiouàâäéèêëîïôöùûüœæh]|y$|y[^aeiouéè]|yeu[xs]|yonne")
# Words that start with a vowel or an h, and yet allow neither elision nor liaison.
_ASPIRATED = re.compile(
    r"onz|oui$|ouï-dire|ouistiti|ouf$|uhlan|ulul|iota|h$|h[^aeiouyàâäéèêëîïôöùûü]"
    r"|ha(?!bi|leine|lluc|log|lt[èé]r|meç|rmo|rpagon|llali|lieut|gio|dr|madr|waï|ïti|vane)"
    r"|h[âä]|hé(?:ler|l[aeé]\b|lé|raut|rault|ris|ron|ros$)|hè|hê"
    r"|he(?:a|in|m|nn|rni|rs|urt|tt|z|u$|ss)"
    r"|hi(?:-|bou|c$|ck|de|érarch|éro|f|g|le$|p$|p-|ppie|ps|ss|t$|ts$|t-|tch|jab|ll)"
    r"|ho(?:bb|ber|c$|ch|ck|d|ld|ll(?!yw)|là|mard|me$|me-|ng|nd|nn[i]|nt|o|p|qu|rd|rs|rion|st(?:e|s?$)"
    r"|t$|t-|tl|ts|tt|u|w|y|bo)"
    r"|hu(?:a|b|c|e|é|f|g[^o]|is$|it(?!r)|l|m(?:er|e$|ent$|é|a$|ait)|n|p|r(?!lub)|s|t|m$)|hyèn|hyundai"
)
# Towns whose own article contracts: au Havre.
TOWNS = words(
    """Le_Havre Le_Mans Le_Caire Le_Cap Le_Touquet Le_Creusot Le_Bourget Le_Puy Le_Puy-en-Velay
    Le_Cannet Le_Lavandou Le_Vésinet Le_Pirée Le_Tréport Le_Croisic Le_Pecq Le_Raincy Le_Chesnay
    Les_Sables-d'Olonne Les_Arcs Les_Ulis Les_Lilas Les_Mureaux Les_Andelys Les_Gets"""
)
_ROMAN = re.compile(r"I[IVX]*(?:e|er|re|ère|ème)")


def starts_with_vowel(text: str) -> bool:
    """
    >>> [starts_with_vowel(each) for each in ("hameçon", "héros", "héroïne", "yeux", "yaourt")]
    [True, False, True, True, False]
    """
    word = text.partition(" ")[0]
    lowered = word.lower()
    return bool(_VOWEL.match(lowered)) and not (_ASPIRATED.match(lowered) or _ROMAN.fullmatch(word))
