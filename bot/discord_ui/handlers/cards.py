"""`/card`. It reads an edition and never a position, so it cannot tell who holds what."""

import re
from difflib import get_close_matches

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.screen import Screen
from bot.games.commands import Suggestion
from bot.games.interface import CardHelp
from bot.games.reader.spelling import folded, named, named_in_full, quoted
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
    titles = list(dict.fromkeys(each.title for each in meant))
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
    return [Suggestion(_label(each), each.title, " ".join(each.names)) for each in cards]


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


def _meant(typed: str, cards: list[CardHelp]) -> list[CardHelp]:
    """A phone may send a suggestion's label, and a menu's option starts with its letter.

    Looking changes nothing, so a near miss is good enough, but not in a label: Z1 is not A1.
    """
    typed = _MENU_PREFIX.sub("", typed).partition(" · ")[0]
    names = list(dict.fromkeys(name for each in cards for name in (each.title, *each.names)))
    keys = [folded(name) for name in named_in_full(typed, names) or named(typed, names)]
    label = _PARCEL_LABEL.findall(folded(typed))
    alike = [name for name in map(folded, names) if _PARCEL_LABEL.findall(name) == label]
    keys = keys or get_close_matches(folded(typed), alike, len(names), _ALIKE)
    return [each for each in cards if any(folded(name) in keys for name in (each.title, *each.names))]
