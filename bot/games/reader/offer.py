"""A menu's options for one slot of a command: how each is suggested, and known again when it is pasted."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic

from bot.games.commands import LONGEST_LABEL, LONGEST_TEXT, Slot, Suggestion, View
from bot.games.menus import Menu, Option
from bot.games.reader.bilingual import lexicon_for
from bot.games.reader.names import Journey, Name, Term, called, terms_of
from bot.games.reader.own_words import own_keys
from bot.games.reader.phrases import Lexicon, Phrase
from bot.i18n import current
from bot.i18n.formats import shortened
from bot.i18n.languages import ENGLISH


class Offer(Generic[View]):
    def __init__(
        self,
        view: View,
        menu: Menu,
        slot: Slot[View],
        text: str,
        in_english: Callable[[Slot[View], str], str | None] = lambda slot, text: None,
    ) -> None:
        self.view, self.slot, self._in_english = view, slot, in_english
        self.is_asked = slot.name in (menu.topic, *menu.other_topics)
        unlisted = menu.unlisted(text) if menu.unlisted and text and self.is_asked else ()
        options = [*menu.options, *menu.shortcuts, *unlisted]
        self.options = [option for option in options if (option.topic or menu.topic) == slot.name]
        self._read: dict[str, list[list[Phrase]]] = {}

    @cached_property
    def suggestions(self) -> dict[str, Suggestion]:
        """By the options' keys. No two are alike, even when cut to fit."""
        wanted = [self.slot.suggestion(self.view, option) for option in self.options]
        labels = _distinct(self._unlike_english([each.label for each in wanted]), LONGEST_LABEL)
        texts = _distinct(self._unlike_english([each.text for each in wanted]), LONGEST_TEXT)
        return {
            option.key: Suggestion(label, text, self._words(option))
            for option, label, text in zip(self.options, labels, texts, strict=True)
        }

    def _unlike_english(self, texts: list[str]) -> list[str]:
        """An option's text gains its English name, if it is the English name of another."""
        if current() is ENGLISH:
            return texts
        english = [{_compared(name) for name in names_in(option)} for option in self.options]
        taken = set().union(*english)
        return [
            f"{text} ({names_in(option)[0]})" if _compared(text) in taken - own else text
            for text, option, own in zip(texts, self.options, english, strict=True)
        ]

    def _words(self, option: Option) -> str:
        names, places = spellings_of(option), self.slot.places(self.view)
        spelt = [each for each, place in places.items() if place in names]
        own = [each for name in names if name not in places for each in self._lexicon.own_spellings(name)]
        return " ".join(dict.fromkeys([*names, *spelt, *own]))

    @cached_property
    def _kinds(self) -> set[type[Name]]:
        return {type(name) for option in self.options for name in option.names}

    @cached_property
    def _lexicon(self) -> Lexicon:
        spellings = [spelling for option in self.options for spelling in spellings_of(option)]
        spellings += [*self.slot.words, *self.slot.known(self.view)]
        shown, places = self.slot.shown(self.view), self.slot.places(self.view)
        return lexicon_for(spellings, shown, places, self.slot.fillers, directed=Journey in self._kinds)

    def _readings(self, text: str) -> list[list[Phrase]]:
        if text not in self._read:
            self._read[text] = self._lexicon.readings(text)
        return self._read[text]

    def pasted(self, text: str) -> str | None:
        """The key of the option whose suggestion this is, or whose label alone it is."""
        text = _compared(text)
        for key, each in self.suggestions.items():
            if text in (_compared(each.text), _compared(each.label)):
                return key
        labels = self._unlike_english([option.label for option in self.options])
        labelled = [
            each.key for each, label in zip(self.options, labels, strict=True) if _compared(label) == text
        ]
        return labelled[0] if len(labelled) == 1 else None

    def _retyped(self, text: str) -> list[str]:
        """The keys of the options that are shown so, but for accents and punctuation; or else, in English."""
        if current() is ENGLISH or not text:
            return []
        keys = own_keys(text)
        found = [
            option.key
            for option in self.options
            for each in [self.suggestions[option.key]]
            if any(keys & own_keys(shown) for shown in (each.text, each.label, option.label))
        ]
        return found or list(filter(None, [self._in_english(self.slot, text)]))


def names_of(option: Option) -> tuple[Name, ...]:
    return option.names or called(option.label)


def names_in(option: Option) -> list[str]:
    return [spelling for name in names_of(option) for term in terms_of(name) for spelling in term]


def spellings_of(option: Option) -> Term:
    return tuple(dict.fromkeys([option.letter, *names_in(option)] if option.letter else names_in(option)))


def _compared(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _distinct(texts: Sequence[str], longest: int) -> list[str]:
    cut = [shortened(text, longest) for text in texts]
    total, seen = Counter(map(_compared, cut)), Counter[str]()
    for at, key in enumerate(map(_compared, list(cut))):
        if total[key] > 1:
            seen[key] += 1
            mark = f" #{seen[key]}"
            cut[at] = shortened(texts[at], longest - len(mark)) + mark
    return cut
