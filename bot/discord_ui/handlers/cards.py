"""`/card`. It reads an edition and never a position, so it cannot tell who holds what."""

import re
from difflib import get_close_matches

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.screen import Screen
from bot.games.commands import Suggestion
from bot.games.interface import CardHelp
from bot.games.reader.spelling import folded, named, quoted, without_articles
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import either
from bot.sessions.model.snapshots import codec_of

_MOST_LISTED = 8
_ALIKE = 0.75  # how much of a misspelt name must be right
_MENU_PREFIX = re.compile(r"^[A-Z]{1,2} · (?:[^·]*: )?")  # as in "B · Residence: Terrace"
_PARCEL_LABEL = re.compile(r".\d+")


async def card(context: Context, name: str) -> Screen:
    cards = await _cards(context)
    meant = _meant(name, cards)
    titles = list(dict.fromkeys(_unmistakable(each, meant) for each in meant))
    if not titles:
        raise Refused(
            tr("No card is called {name}. Start typing, and choose from the list.", name=quoted(name))
        )
    if len(titles) > 1:
        some = [*titles[:_MOST_LISTED], tr("others")] if len(titles) > _MOST_LISTED else titles
        raise Refused(tr("That could mean {choices}. Which?", choices=either(some)))
    return Screen(list(dict.fromkeys(f"### {each.title}\n{each.explanation}" for each in meant)))


async def suggestions(context: Context) -> list[Suggestion]:
    cards = sorted(set(await _cards(context)))
    return [Suggestion(_label(each), _in_both(each), " ".join(_names(each))) for each in cards]


async def _cards(context: Context) -> list[CardHelp]:
    """Those of this channel's game, or if it has none to explain, the server's default ones."""
    table = await context.find_table()
    if table and table.game.cards:
        return table.game.cards(table.codec.edition)
    cards, settings = [], await context.store.servers.settings(context.guild)
    for key, game in GAMES.items():
        if game.cards:
            usual = await context.services.maps.chosen(context.store, context.guild, key, settings)
            cards += game.cards(codec_of(key, usual.edition).edition)
    return cards


def _label(card: CardHelp) -> str:
    return f"{card.title} · {card.summary}"


def _in_both(card: CardHelp) -> str:
    """This names one card, whatever the member's language has become."""
    return card.title if card.title == card.english else f"{card.title} · {card.english}"


def _unmistakable(card: CardHelp, among: list[CardHelp]) -> str:
    """A card's title may be the English title of another."""
    taken = {folded(other.english) for other in among if other.english != card.english}
    return _in_both(card) if folded(card.title) in taken else card.title


def _meant(typed: str, cards: list[CardHelp]) -> list[CardHelp]:
    """A phone may send a suggestion's label, and a menu's option starts with its letter.

    Looking changes nothing, so a near miss is good enough, but not in a label: Z1 is not A1.
    """
    typed, _, rest = _MENU_PREFIX.sub("", typed).partition(" · ")
    if exact := [each for each in cards if rest == each.english or f"{typed} · {rest}" == _label(each)]:
        return exact
    names = list(dict.fromkeys(name for each in cards for name in _names(each)))
    found = named(typed, names) or named(" ".join(without_articles(typed)), names)
    label = _PARCEL_LABEL.findall(folded(typed))
    alike = [name for name in map(folded, names) if _PARCEL_LABEL.findall(name) == label]
    keys = set(map(folded, found)) or set(get_close_matches(folded(typed), alike, len(names), _ALIKE))
    return [each for each in cards if not keys.isdisjoint(map(folded, _names(each)))]


def _names(card: CardHelp) -> tuple[str, ...]:
    return card.title, card.english, *card.names
