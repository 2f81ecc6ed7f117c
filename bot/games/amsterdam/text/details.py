"""What a careful player would work out: the score so far, the way for each contract, and the cards seen."""

from collections.abc import Iterator, Sequence

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import CARDS
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.scoring import merchandise_bonuses
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.board import table_in_words
from bot.games.amsterdam.text.position import contract_lines, standings
from bot.games.interface import Section
from bot.i18n import ntr, tr
from bot.i18n.formats import either, lines, signed, unbroken


def details(view: View, names: Sequence[str]) -> list[Section]:
    held, offered = contract_lines(view)
    return [
        Section(tr("Standings", "within a game"), standings(view, names)),
        Section(tr("Score if it ended now"), list(_scores(view, names))),
        Section(tr("Your cheapest ways"), _ways(view, held)),
        Section(tr("Ways for those on offer"), _ways(view, offered)),
        Section(tr("Cards"), list(_cards(view, names))),
    ]


def _scores(view: View, names: Sequence[str]) -> Iterator[str]:
    board, players, me, short = view.board, view.players, view.me, view.spaces_short()
    bonuses = merchandise_bonuses([p.merchandise for p in players], board.merchandise_bonus(len(players)))
    mine = sum(board.contracts[each].points * (1 if short[each] == 0 else -1) for each in me.contracts)
    totals = [player.points + bonus for player, bonus in zip(players, bonuses, strict=True)]
    totals[me.seat] += mine
    for seat in sorted(range(len(players)), key=totals.__getitem__, reverse=True):
        parts = (
            tr("Routes {points}", points=signed(players[seat].points)),
            tr("Merchandise {points}", points=signed(bonuses[seat])),
            tr("Contracts {points}", points=signed(mine) if seat == me.seat else "?"),
        )
        yield f"{names[seat]} · **{terms.points(totals[seat])}**\n-# " + " · ".join(map(unbroken, parts))
    yield tr("This leaves out your rivals' contracts, which are secret.")
    if me.offer:
        yield tr("Contracts on offer count only once you keep them.")


def _ways(view: View, contracts: dict[int, str]) -> list[str]:
    """Under each contract, the routes still to claim, from its first place to its second."""
    board, spaces = view.board, view.claimant.spaces_to_claim()
    ways = []
    for contract, line in contracts.items():
        way = cheapest_way(board, board.contracts[contract], spaces) or ()
        ways.append(lines(line, *(_route(view, board.lanes[lane], spaces) for lane in way if spaces[lane])))
    return ways


def _route(view: View, lane: Lane, spaces: Sequence[int | None]) -> str:
    free = sorted(number for number in (lane.number, lane.twin) if number is not None and spaces[number])
    colours = dict.fromkeys(terms.colour_with_symbol(view.board.lanes[number].colour) for number in free)
    cards = unbroken(tr("{count} {colour}", count=lane.length, colour=either(list(colours))))
    return f"↳ {view.board.between(lane)} · {cards}"


def _cards(view: View, names: Sequence[str]) -> Iterator[str]:
    yield tr("**Your hand**: {cards}", cards=terms.counted_cards(view.me.hand))
    discards = [view.discarded.count(card) for card in CARDS]
    yield tr("**Discards**: {cards}", cards=terms.counted_cards(discards))
    yield from table_in_words(view)
    for seat, player in enumerate(view.players):
        if seat != view.me.seat and any(player.shown):
            yield ntr(
                "{name} took this face up, and has not spent it: {cards}",
                "{name} took these face up, and has not spent them: {cards}",
                sum(player.shown),
                name=names[seat],
                cards=terms.counted_cards(player.shown),
            )
