"""Walking a game's menus with the options of a command."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from typing import Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.games.commands import Command, Field, Misread, Slot, Suggestion, Typed, View
from bot.games.menus import CONFIRM, Composer, Menu, follow
from bot.games.reader.own_words import own_words
from bot.games.reader.question import Question, Sense
from bot.games.reader.spelling import SHORTEST_START, matches, quoted, words
from bot.games.refusal import Refused
from bot.i18n import speaking, tr
from bot.i18n.formats import either
from bot.i18n.languages import ENGLISH

_MOST_LISTED = 6


class _Reading(NamedTuple, Generic[View]):
    picks: tuple[str, ...]
    carried: str = ""  # words that the last option left for this menu
    doubt: tuple[int, int] = (0, 0)  # how often words were carried on, and how much was assumed
    asked: tuple[tuple[Question[View], str], ...] = ()  # with the key picked
    senses: tuple[tuple[str, int], ...] = ()  # each slot whose text was not taken in its first sense


class Reader(Struct, Generic[View], frozen=True):
    compose: Callable[[View], Composer[object]]
    opening: Callable[[View], list[str]]  # the picks that the command's name makes; it may refuse
    slots: tuple[Slot[View], ...] = ()
    advice: Callable[[View, Typed, Misread], str | None] = lambda view, typed, misread: None

    def command(self, name: str, description: str) -> Command[View]:
        fields = (Field(slot.name, slot.description, partial(self.suggest, slot)) for slot in self.slots)
        fillers = tuple(word for slot in self.slots for word in slot.fillers)
        return Command(name, description, tuple(fields), self.picks, fillers)

    def picks(self, view: View, typed: Typed) -> list[str]:
        best, *others = self._best(view, typed, self.slots)
        if others:
            at = next(n for n, (_, key) in enumerate(best.asked) if any(o.asked[n][1] != key for o in others))
            keys = list(dict.fromkeys(reading.asked[at][1] for reading in (best, *others)))
            raise self._refusal(view, typed, best.asked[at][0].misread(between=keys))
        return list(best.picks)

    def _in_english(self, view: View, picks: tuple[str, ...], slot: Slot[View], text: str) -> str | None:
        """The key of the option that an English reader is shown as this text."""
        with speaking(ENGLISH):
            menu = follow(self.compose(view), picks)
            return Question(view, menu, slot, text).pasted(text) if isinstance(menu, Menu) else None

    def suggest(self, slot: Slot[View], view: View, typed: Typed) -> list[Suggestion]:
        """The options that the text already names, found by that text; else those that it may come to."""
        earlier = self.slots[: self.slots.index(slot)]
        given = {each.name: typed[each.name] for each in earlier if each.name in typed}
        text, named, others = typed.get(slot.name, ""), dict[str, Suggestion](), dict[str, Suggestion]()
        own = (word for filler in slot.fillers for word in own_words().listed.get(filler, ()))
        fillers = [*(word for word in words(text) if word in slot.fillers), *own]
        for reading in self._best(view, given, earlier):
            if isinstance(menu := follow(self.compose(view), reading.picks), Menu):
                question = Question(view, menu, slot, text)
                meant, ruled_out = question.meant(text), question.ruled_out(text)
                meant |= {other for key in meant for other in question.mistakable(text, key)}
                allowed = question.meant(reading.carried) if reading.carried else None
                for key, each in question.suggestions.items():
                    if allowed is not None and key not in allowed:
                        continue
                    if key in meant:
                        named[each.label] = replace(each, words=text)
                    elif key not in ruled_out:
                        others[each.label] = replace(each, words=" ".join([each.words, *fillers]))
        if named and len(text.strip()) >= SHORTEST_START:  # less may be on its way to another name
            return list(named.values())
        rest = (each for label, each in others.items() if label not in named)
        return [*named.values(), *sorted(rest, key=lambda each: not matches(text, each.label))]

    def _best(self, view: View, typed: Typed, slots: tuple[Slot[View], ...]) -> list[_Reading[View]]:
        """The readings that assume least, in each sense of the text; at least one."""
        outcomes = list(self._readings(view, typed, slots, _Reading(tuple(self.opening(view)))))
        readings = [outcome for outcome in outcomes if isinstance(outcome, _Reading)]
        if not readings:
            failure = next(outcome for outcome in outcomes if not isinstance(outcome, _Reading))
            raise self._refusal(view, typed, failure) if isinstance(failure, Misread) else failure
        least = {each.senses: each.doubt for each in sorted(readings, key=lambda r: r.doubt, reverse=True)}
        best = (reading for reading in readings if reading.doubt == least[reading.senses])
        return list({(each.picks, each.carried): each for each in best}.values())

    def _readings(
        self, view: View, typed: Typed, slots: tuple[Slot[View], ...], so_far: _Reading[View]
    ) -> Iterator[_Reading[View] | Misread | Refused]:
        """Every way on from some picks with the slots that are left, and why each other way ends."""
        menu = follow(self.compose(view), so_far.picks)
        if (
            isinstance(menu, Menu)
            and so_far.asked
            and so_far.asked[-1][0].slot.confirms
            and menu.is_confirmation
        ):
            so_far = so_far._replace(picks=(*so_far.picks, menu.options[0].key))
            menu = follow(self.compose(view), so_far.picks)

        questions = []
        if isinstance(menu, Menu):
            in_english = partial(self._in_english, view, so_far.picks)
            questions = [Question(view, menu, slot, typed.get(slot.name, ""), in_english) for slot in slots]
        at = next((at for at, question in enumerate(questions) if question.is_asked), None)
        is_last = not isinstance(menu, Menu) or menu.topic == CONFIRM
        passed = slots[:at] if at is not None or is_last else ()
        if unasked := [slot.name for slot in passed if slot.name in typed]:
            yield Refused(
                tr(
                    "That move has no use for `{option}`, so nothing was done. Leave it out.",
                    option=unasked[0],
                )
            )
        elif at is None:
            yield so_far
        else:
            for answer in _answers(questions[at], typed.get(slots[at].name), so_far):
                if isinstance(answer, Misread) or answer is so_far:
                    yield answer
                else:
                    yield from self._readings(view, typed, slots[at + 1 :], answer)

    def _refusal(self, view: View, typed: Typed, misread: Misread) -> Refused:
        advice = self.advice(view, typed, misread) or choices_in_words(misread)
        if misread.stray is None:
            return Refused(advice)
        stray = tr("{word} was not understood here.", word=quoted(misread.stray))
        return Refused(f"{stray} {advice}")


def _answers(
    question: Question[View], text: str | None, so_far: _Reading[View]
) -> Iterator[_Reading[View] | Misread]:
    """`so_far` itself if the panel is to ask. Words carried here and the slot's own must agree."""
    texts = [each for each in (text, so_far.carried or None) if each is not None]
    left_out = {(key, ""): assumes for key, assumes in question.left_out().items()}
    senses = list(filter(None, map(_agreed, product(*map(question.senses, texts))) if texts else [left_out]))
    if not senses:
        yield question.misread(" ".join(texts)) if texts else so_far
        return
    keys = list(dict.fromkeys(key for sense in senses for key, _ in sense))
    rivals = {key: question.mistakable(" ".join(texts), key) for key in keys}
    if text and question.is_doubtful(text):
        yield replace(question.misread(between=keys), doubted=text)
        return
    if len(senses) > 1 and any(rivals.values()):  # or the other sense would be taken without asking
        yield question.misread(between=list(dict.fromkeys(chain(keys, *rivals.values()))))
        return
    for number, sense in enumerate(senses):
        taken = (*so_far.senses, (question.slot.name, number)) if number else so_far.senses
        for (key, rest), assumes in sorted(sense.items(), key=lambda entry: entry[1]):
            if rivals[key]:
                yield question.misread(between=[key, *rivals[key]])
                continue
            doubt = (so_far.doubt[0] + bool(rest), so_far.doubt[1] + assumes)
            yield _Reading((*so_far.picks, key), rest, doubt, (*so_far.asked, (question, key)), taken)


def _agreed(senses: Sequence[Sense]) -> Sense:
    return {key: min(each[key] for each in senses) for key in senses[0] if all(key in s for s in senses)}


def choices_in_words(misread: Misread) -> str:
    shown = [quoted(text) for text in misread.choices[:_MOST_LISTED]]
    some = either([*shown, tr("others")] if len(misread.choices) > _MOST_LISTED else shown)
    if misread.doubted:
        return tr(
            "If {text} means {readings}, write it that way.", text=quoted(misread.doubted), readings=some
        )
    if misread.undecided:
        return tr("That could mean {choices}. Which?", choices=some)
    if misread.stray is not None:
        return tr("You can choose {choices}.", choices=some)
    return tr(
        "What you gave as `{option}` is not on offer. You can choose {choices}.",
        option=misread.slot,
        choices=some,
    )
