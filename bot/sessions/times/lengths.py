"""Lengths of time, such as `90s`, `2h45`, `1.5 days` and `an hour and a half`."""

import re
from fractions import Fraction
from typing import NamedTuple

from bot.sessions.times.words import Phrase, Unit

_LEAD = re.compile(r"(?:[irU+] ?)?")
_TERM = re.compile(
    r"(?:(?P<half>(?:A )?H(?: A)?)"
    r"|(?P<whole>[nNA])(?:(?<=n)[.,](?P<decimals>n)|(?P<and_half> & A H)| (?P<part>Y))?"
    r"|\.(?P<only_decimals>n))"
    r"[ -]?(?P<unit>[uhm])(?:(?:(?P<half_more> & A H)| (?P<part_more>Y))(?! ?A? ?[uhm]))?(?:\.(?!n))?"
)
_JOINT = re.compile(r",? ?(?:& )?")
_WITH_COLON = re.compile(r"(?P<whole>n):(?P<count>n) ?(?P<unit>[uhm])")
_SIXTIETHS = re.compile(r" ?(?P<count>n)(?![.,:/]n| ?[uhma])")
_TAIL = re.compile(r"(?: F w)?")


class Length(NamedTuple):
    amounts: dict[Unit, Fraction]
    end: int  # the place in the phrase just after it

    @property
    def seconds(self) -> int:
        return round(sum(unit * amount for unit, amount in self.amounts.items()))


def length_at(phrase: Phrase, start: int = 0) -> Length | None:
    """The longest that starts here. Its units go from large to small; a number alone is no length."""
    amounts: dict[Unit, Fraction] = {}
    end = place = _after(_LEAD, phrase, start)
    if term := _WITH_COLON.match(phrase.shape, place):
        unit, part = Unit(phrase.value(term, "unit")), phrase.words[term.start("count")]
        if unit in (Unit.HOUR, Unit.MINUTE) and len(part.digits) == 2 and part.value < 60:
            amounts[unit] = phrase.value(term, "whole") + Fraction(part.value, 60)
            return Length(amounts, _after(_TAIL, phrase, term.end()))
    while term := _TERM.match(phrase.shape, place):
        unit, amount = Unit(phrase.value(term, "unit")), _amount(phrase, term)
        if amount is None or (amounts and unit >= min(amounts)):
            break
        amounts[unit], end = amount, term.end()
        place = _after(_JOINT, phrase, end)
    if not amounts:
        return None
    unit, rest = min(amounts), _SIXTIETHS.match(phrase.shape, end)
    whole = amounts[unit].denominator == 1
    if rest and whole and unit in (Unit.HOUR, Unit.MINUTE) and (count := phrase.value(rest, "count")) < 60:
        amounts[Unit(unit // 60)], end = Fraction(count), rest.end()
    return Length(amounts, _after(_TAIL, phrase, end))


def _after(pattern: re.Pattern[str], phrase: Phrase, place: int) -> int:
    match = pattern.match(phrase.shape, place)
    return match.end() if match else place


def _amount(phrase: Phrase, term: re.Match[str]) -> Fraction | None:
    sixtieths = [30 for group in ("half", "and_half", "half_more") if term[group]]
    sixtieths += [phrase.value(term, group) for group in ("part", "part_more") if term[group]]
    amount = phrase.value(term, "whole") + Fraction(sum(sixtieths), 60)
    if len(sixtieths) > 1 or amount < 0:
        return None
    if decimals := phrase.word(term, "decimals") or phrase.word(term, "only_decimals"):
        # 1,500 is also fifteen hundred. In another language, that is read as a phrase of its own.
        if len(decimals.digits) == 3 and amount >= 1 and not phrase.local:
            return None
        amount += Fraction(decimals.value, 10 ** len(decimals.digits))
    return amount
