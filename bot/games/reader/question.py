"""One menu as one option of a command sees it: what a text picks from it, or why it picks nothing."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from bot.games.commands import Misread, View
from bot.games.menus import Option
from bot.games.reader.grammar import contradicts, fits
from bot.games.reader.names import Counts, Journey, LeftOut, Without
from bot.games.reader.offer import Offer, names_in, names_of, spellings_of
from bot.games.reader.phrases import IDLE, IN_LISTS, Phrase, negations
from bot.games.reader.spelling import folded
from bot.games.reader.vocabulary import ROLES, Role

_LONGEST_RUN = 12  # phrases left for the next menu: enough for six cards, one by one
_COUNTING = (Role.NOT, Role.ONLY, Role.ALL)

Sense = dict[
    tuple[str, str], int
]  # how much it assumes, by an option's key and the words left for the next menu


class Question(Offer[View]):
    def left_out(self) -> dict[str, int]:
        """The options that are meant if nothing is said, by key, and how much each assumes."""
        return {
            option.key: name.assumes
            for option in self.options
            for name in option.names
            if isinstance(name, LeftOut)
        }

    def meant(self, text: str) -> set[str]:
        """The keys of the options that the text names, in any sense."""
        return {key for sense in self.senses(text) for key, _ in sense}

    def senses(self, text: str) -> list[Sense]:
        """More than one if the text means one thing in the reader's language and another in English."""
        if key := self.pasted(text):
            return [{(key, ""): 0}]
        found = [sense for phrases in self._readings(text) if (sense := self._sense(phrases))]
        senses = [sense for at, sense in enumerate(found) if sense not in found[:at]]
        return senses or [{(key, ""): 0} for key in self._retyped(text)]

    def is_doubtful(self, text: str) -> bool:
        """Whether it also reads as a journey that is not on offer.

        The French "à Commerce" goes to Commerce, though trip A may start there.
        """
        if Journey not in self._kinds or self.pasted(text) or len(readings := self._readings(text)) == 1:
            return False
        own = readings[0]
        names = {spelling for phrase in own for spelling in phrase.spellings}
        coordinates = {name for name in names if name[-1].isdecimal()}
        anywhere = tuple(names - coordinates), tuple(coordinates)
        return fits(own, Journey(anywhere, anywhere, (anywhere,))) and not self._sense(own)

    def _sense(self, phrases: list[Phrase]) -> Sense:
        options = self.options
        if self.slot.goes_on:  # each option is then tried many ways, so first drop those that cannot fit
            own = [each for each in phrases if each.is_name and not self._may_go_on(each)]
            options = [each for each in options if all(phrase.names(spellings_of(each)) for phrase in own)]
        spans = list(self._spans(phrases))
        if Counts not in self._kinds:  # then only the next menu can use what names nothing
            unused = [at for at, each in enumerate(phrases) if not (each.spellings or each.role)]
            spans = [(start, end) for start, end in spans if all(start <= at < end for at in unused)]
        return {
            (option.key, " ".join(phrase.typed for phrase in phrases[start:end])): assumes
            for start, end in spans
            for option in options
            if (assumes := _assumed(phrases[:start] + phrases[end:], option)) is not None
        }

    def mistakable(self, text: str, key: str) -> list[str]:
        """The other options that the text names if this one's letter is an initial, or an article.

        C may be the Foundry's letter, or short for Commerce.
        """
        option = next(option for option in self.options if option.key == key)
        letter = option.letter
        if not letter or letter in names_in(option) or self.pasted(text):
            return []
        readings = self._readings(text)
        lettered = [phrases for phrases in readings if any(each.names((letter,)) for each in phrases)]
        if any(phrases not in lettered and _assumed(phrases, option) is not None for phrases in readings):
            return []
        return list(dict.fromkeys(key for phrases in lettered for key in self._rivals(phrases, option)))

    def _rivals(self, phrases: list[Phrase], option: Option) -> Iterator[str]:
        letter = option.letter
        alone = sum(not phrase.is_idle for phrase in phrases) == 1
        for other in self.options:
            if other.letter and other is not option:
                names = set(names_in(other)).intersection(self.slot.initials) if alone else names_in(other)
                begun = frozenset(name for name in names if self._begins(name, letter))
                otherwise = [
                    replace(each, spellings=begun, role=ROLES.get(letter.lower()))
                    if each.names((letter,))
                    else each
                    for each in phrases
                ]
                if otherwise != phrases and any(fits(otherwise, name) for name in names_of(other)):
                    yield other.key

    def _begins(self, name: str, letter: str) -> bool:
        spellings = (name, *self._lexicon.own_spellings(name))
        return any(folded(spelling).startswith(letter.lower()) for spelling in spellings)

    def ruled_out(self, text: str) -> set[str]:
        """The keys of the options that an unfinished text already speaks against."""
        return set.intersection(*map(self._ruled_out, self._readings(text)))

    def _ruled_out(self, phrases: list[Phrase]) -> set[str]:
        unwanted = [phrase for _, phrase in negations(phrases)]
        return {
            option.key
            for option in self.options
            if any(phrase.names(spellings_of(option)) for phrase in unwanted)
            or any(contradicts(phrases, name) for name in option.names)
        }

    def misread(self, text: str = "", between: Sequence[str] = ()) -> Misread:
        """Why the text picks nothing, or which options, by key, it does not decide between."""
        counted = self.slot.goes_on or Counts in self._kinds
        # A word that some other text could use here is not to blame.
        useless = {None, Role.DOLLARS, *(() if counted else _COUNTING)}
        if Without in self._kinds:
            useless.discard(Role.NOT)

        def is_stray(phrase: Phrase) -> bool:
            return (
                not phrase.spellings
                and phrase.role in useless
                and not (counted and phrase.number is not None)
            )

        strays = min((list(filter(is_stray, phrases)) for phrases in self._readings(text)), key=len)
        strays.sort(key=self._lexicon.is_part_of_name)  # in "parcel B2", the fault is B2
        return Misread(
            self.slot.name,
            strays[0].typed if strays else None,
            tuple(self.suggestions[key].text for key in between or self.suggestions),
            undecided=bool(between),
        )

    def _may_go_on(self, phrase: Phrase) -> bool:
        is_part_of_count = phrase.number is not None or phrase.role in (*IN_LISTS, *_COUNTING, Role.TIMES)
        return self.slot.goes_on and (is_part_of_count or phrase.names(self.slot.words))

    def _spans(self, phrases: list[Phrase]) -> Iterator[tuple[int, int]]:
        """The runs of phrases that could be left for the next menu, the empty one first."""
        yield 0, 0
        for start in range(len(phrases)):
            run = takewhile(self._may_go_on, phrases[start : start + _LONGEST_RUN])
            yield from ((start, end) for end, _ in enumerate(run, start + 1))


def _assumed(phrases: list[Phrase], option: Option) -> int | None:
    """None if the phrases do not name the option. Its letter may stand first or last, and is enough."""
    readings = [phrases]
    said = [at for at, phrase in enumerate(phrases) if phrase.role not in IDLE]
    if option.letter and said:
        if phrases[said[0]].names((option.letter,)):
            if len(said) == 1:
                return 0
            readings.append(phrases[said[1] + (phrases[said[1]].role is Role.DASH) :])
        is_negated = any(phrase.role is Role.NOT for phrase in phrases)
        if phrases[said[-1]].names((option.letter,)) and not is_negated:
            readings.append(phrases[: said[-1]])
    return min(
        (name.assumes for name in names_of(option) if any(fits(r, name) for r in readings)), default=None
    )
