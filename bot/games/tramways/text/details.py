"""What a careful player would keep track of: the score so far, the piles and the supply."""

from collections.abc import Iterable, Iterator, Sequence

from bot.games.interface import Section
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.board import table_in_words
from bot.games.tramways.text.position import score_sheet, standings, tiles_left
from bot.i18n import ntr, tr
from bot.i18n.formats import lines


def details(view: View, names: Sequence[str]) -> list[Section]:
    return [
        Section(tr("Standings", "within a game"), standings(view, names)),
        Section(tr("Score if it ended now"), list(_scores(view, names))),
        Section(tr("Your deck"), _deck(view)),
        Section(tr("Rivals' discards"), list(_discards(view, names))),
        Section(tr("Supply"), list(_supply(view, names))),
    ]


def _scores(view: View, names: Sequence[str]) -> Iterator[str]:
    position = view.position
    for seat in sorted(view.order, key=lambda s: (-position.score(s), -position.tallies[s].cash)):
        points = ntr("{count} point", "{count} points", position.score(seat))
        yield f"{names[seat]} · **{points}**\n-# {terms.dotted(*score_sheet(view, seat))}"
    yield tr("No points are secret. This leaves out open links, and coins on cards not yet played.")


def _deck(view: View) -> list[str]:
    me = view.me
    piles = (
        (tr("**In your hand** ({count})", count=len(me.hand)), me.hand),
        (tr("**To draw**, in an unknown order ({count})", count=len(me.draw)), me.draw),
        (
            tr("**Your discards** ({count})", count=len(view.players[me.seat].discards)),
            view.players[me.seat].discards,
        ),
    )
    return [*(_pile(view, heading, cards) for heading, cards in piles), tr("`/card` explains any card.")]


def _discards(view: View, names: Sequence[str]) -> Iterator[str]:
    for seat in view.order:
        if seat != view.me.seat:
            player = view.players[seat]
            piles = terms.dotted(
                names[seat],
                tr("{cards} in hand", cards=player.hand),
                ntr("{count} discarded", "{count} discarded", len(player.discards)),
                ntr("{count} to draw", "{count} to draw", player.draw),
                tr("hand limit {cards}", cards=view.position.hand_limit(seat)),
            )
            yield _pile(view, piles, player.discards)


def _supply(view: View, names: Sequence[str]) -> Iterator[str]:
    for kind in TYPES:
        tiles = [tile for tile in view.position.supply if view.cards[tile].icons[0] == kind]
        left = ntr(
            "**{type}**: {count} tile", "**{type}**: {count} tiles", len(tiles), type=terms.icon_name(kind)
        )
        yield _pile(view, f"{terms.TYPE_EMOJI[kind]} {left}", tiles)
    left_in_all = view.development_deck + len(view.development_row) + sum(book.cards for book in view.books)
    yield ntr("{count} Development card is left.", "{count} Development cards are left.", left_in_all)
    yield lines(
        tr("**Rail tiles left**"), *(terms.dotted(names[seat], tiles_left(view, seat)) for seat in view.order)
    )
    yield lines(*table_in_words(view))


def _pile(view: View, heading: str, cards: Iterable[int]) -> str:
    return lines(heading, *sorted(f"-# {terms.card_line(view.cards[card])}" for card in cards))
