"""Reading nouns, pronouns and adjectives, with their determiners."""

from dataclasses import replace

from treespeak.languages.reading import Analysis, Options, put, worded
from treespeak.languages.romance.reading.base import form_of
from treespeak.languages.romance.reading.clitics import Clitics
from treespeak.trees.sentence import Word
from treespeak.trees.syntax import kind
from treespeak.trees.tree import Node


def determiner(lemma: str) -> Node:
    return Node(lemma, "DET", "A1INV", options={"role": "determiner"})


class Nominals(Clitics):
    def nominal(self, phrase: Analysis) -> None:
        node, word = phrase.node, phrase.word
        if node.upos == "PRON" and kind(word) == "advmod" and phrase.syntax.having(word, "fixed"):
            node.upos = "ADV"  # c'est pourquoi
            return
        for non in phrase.named((self.language.non,)) if kind(word) == "nsubj" else ():
            phrase.absorb(non)
            node.options["negated"] = True  # non tutti
        if node.upos == "PRON":
            self.adjective(phrase)
            if kind(word) == "det" and form_of(word) in self.tables["articles"]:
                node.options["dummy"] = True  # That of l'un stands for nothing.
            if self.is_adverbial(word) and not phrase.rest:
                node.features.clear()
                node.lemma = self.tables["adverbial"][form_of(word)]
            whole = f"{self.language.definite_article} {word.lemma.lower()}"
            articles = [e for e in phrase.having("det") if form_of(e) in self.tables["articles"]]
            if articles and whole in self.language.words.pronouns and form_of(articles[0]) != "lo":
                phrase.absorb(articles[0])
                node.lemma = whole
            elif form_of(word) in self.tables["accusatives"] and phrase.rest:  # o que, lo de ayer
                node.features.pop("Person", None)
                put(node, {"lemma": form_of(word), "vague": None})
            return
        self._read_determiners(phrase)
        if node.upos == "PROPN" and not phrase.own[1:] and "Gender" in node.features:
            known = self.language.morphology.find(node.lemma, "PROPN")  # A tagger only guesses.
            put(node, {"gender": known.gender} if known and known.gender in ("Masc", "Fem") else {})
        first = phrase.syntax.words[word.id - 1]
        if node.upos == "NOUN" and node.lemma == form_of(word) and first.id in phrase.own:
            forms = self.language.words.determiners.get(first.lemma, ())
            if form_of(first) in forms[:2] and form_of(first) not in forms[2:]:
                put(node, {"number": "Sing"})  # Only its determiner shows that of le prix.
        owned = "owner" in phrase.roles.values() and self.language.possessive_article
        owned &= not self.is_in("nouns.kin", node.lemma)  # Mio figlio has i miei figli.
        place = node.lemma in self.language.words.indexes["places"]
        predicate = phrase.above is not None and phrase.above.head is word
        one = (node.features.get("Definite"), node.features.get("Number")) == ("Ind", "Sing")
        if predicate and node.upos == "NOUN" and node.features == {"Number": "Sing"}:
            phrase.put({}, {"singular": True})  # Nous sommes frère et sœur.
        supplied = "Definite" not in node.features and (owned or place)
        if supplied or (predicate and one and self.tables.get("bare_predicates")):
            worded(node, "bare")

    def _read_determiners(self, phrase: Analysis) -> None:
        """An article shows a gender and a number. An unlisted determiner is an adjective."""
        words, node = self.language.words, phrase.node
        for word in (phrase.syntax.words[each] for each in list(phrase.own)):
            part = phrase.parts.get(word.id)
            lemma = words.aliases.get(form_of(word))
            if part and part.upos == "DET" and part.lemma not in words.determiner_lemmas:
                part.lemma = lemma or words.determiner_lemmas.get(form_of(word), part.lemma)
                if part.lemma not in words.determiner_lemmas and self._is_adjective(word):
                    node.dependents.remove(phrase.parts.pop(word.id))
                    phrase.own.remove(word.id)
                    phrase.rest.insert(0, replace(word, upos="ADJ", relation="amod"))
            elif kind(word) == "det":
                forms = words.determiners.get(words.determiner_lemmas.get(form_of(word), ""), ())
                at = forms.index(form_of(word)) if forms.count(form_of(word)) == 1 else -1
                gender = ("Masc", "Fem")[at % 2]
                if at >= 0 and node.upos == "PROPN":
                    put(node, {"gender": gender, "number": "Plur" if at > 1 else None})
                elif at >= 0:  # o capital
                    entry = self.language.morphology.find(node.lemma, "NOUN")
                    tagged = phrase.word.features.get("Gender") == gender
                    put(node, {"number": "Plur"} if at > 1 else {})  # le e-mail
                    tagged &= not (entry and "feminine_plural" in entry.flags)  # le dita
                    if not entry or (tagged and entry.gender != gender):
                        put(node, {"gender": gender})

    def _is_adjective(self, word: Word) -> bool:
        return self.language.morphology.find(word.lemma, "ADJ") is not None

    def adjective(self, phrase: Analysis) -> None:
        """An elided word is read whole, and an article makes a comparative a superlative."""
        if self.is_in("pronouns.eliding", phrase.word.lemma.lower()):
            phrase.node.lemma = phrase.word.lemma.lower()
        articles = phrase.named(self.tables["articles"]) if self.language.repeats_article else ()
        if articles and phrase.node.features.get("Degree") == "Cmp":
            phrase.absorb(articles[0])
            put(phrase.node, {"degree": "Sup"})
            if kind(phrase.word) in ("amod", "acl") or not self._is_nominal(phrase):
                return
            put(phrase.node, self._shown(articles[0], phrase.word))
        if phrase.node.upos == "ADJ":
            self._read_as_noun(phrase)

    def _is_nominal(self, phrase: Analysis) -> bool:
        return phrase.above is None or phrase.above.head is not phrase.word

    def _read_as_noun(self, phrase: Analysis) -> None:
        """With a determiner or a preposition, an adjective has a gender and a number of its own."""
        word, node, articles = phrase.word, phrase.node, self.tables["articles"]
        early = (each for each in phrase.having("det") if each.id < word.id)
        found = [each for each in early if not phrase.syntax.below[each.id]]
        for each in found:
            lemma = self.language.words.determiner_lemma(form_of(each))
            if form_of(each) in articles:
                phrase.absorb(each)
                put(node, {"definite": articles[form_of(each)]})
            elif lemma:
                phrase.add_part(each, determiner(lemma))
        if found:
            own = self._shown(found[-1], word)
            agrees = not self._is_nominal(phrase) and own["gender"] != "Neut"
            phrase.put(*[{}] * agrees, *[own] * (not agrees or len(found) == 1))
        elif "preposition" in node.pins:  # di nuovo
            phrase.put(*[{}] * (kind(word) != "nmod"), self._shown(word, word))

    def _shown(self, article: Word, word: Word) -> Options:
        """The gender and number that a determiner's form shows, or else those in the parse."""
        words, form = self.language.words, form_of(article)
        forms = words.determiners.get(words.determiner_lemma(form) or "", ())
        cells = [at for at, each in enumerate(forms) if each == form]
        given = {"Gender": "Masc", "Number": "Sing", **word.features, **article.features}
        if len({at % 2 for at in cells}) == 1:
            given["Gender"] = "Fem" if cells[0] % 2 else "Masc"
        if len({at // 2 for at in cells}) == 1:
            given["Number"] = "Plur" if cells[0] // 2 else "Sing"
        neuter = form == self.language.neuter_article
        return {"gender": "Neut" if neuter else given["Gender"], "number": given["Number"]}
