"""A position in words: the standings, the final score, and what a player holds."""

from collections.abc import Sequence

from bot.games.tramways.model.cards import TYPE_EMOJI, TYPE_NAMES
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.position import CASH_PER_POINT, LINK_POINTS
from bot.games.tramways.rules.legality import unworked
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import PLACES, card_line, tally_in_words
from bot.i18n import Template
from bot.i18n.formats import counted, signed

TIE_BREAK = Template("A tie on points goes to the most cash.")

_PHASES = {
    Phase.DRAFT: "Parcel draft",
    Phase.BOOKS: "Ticket Books",
    Phase.KEEP: "Development cards",
    Phase.AUCTION: "Auction",
    Phase.CARDS: "Auction cards",
    Phase.FIRST_PASS: "First pass",
    Phase.SECOND_PASS: "Second pass",
    Phase.ADMINISTRATION: "Administration",
    Phase.LAST_HAND: "Last hands",
    Phase.OVER: "The end",
}


def headline(view: View) -> str:
    return f"{f'Round {view.round} of {ROUNDS}' if view.round else 'Set-up'} · {_PHASES[view.phase]}"


def standings(view: View, names: Sequence[str]) -> list[str]:
    lines = ["-# In turn order"]
    for seat in view.order:
        tally, player = view.position.tallies[seat], view.players[seat]
        links = len(view.position.town.links_of(seat, complete=True))
        notes = [counted(links, "link"), counted(player.hand, "card"), *["hard board"] * tally.hard]
        lines += [
            f"{names[seat]} · {' · '.join(_bidding(view, seat) or notes)}",
            f"-# {tally_in_words(tally)}",
        ]
    if coming := view.types[max(0, view.round - 1) + (view.phase is Phase.LAST_HAND) :]:
        later = f", then {' '.join(TYPE_EMOJI[kind] for kind in coming[1:])}" if coming[1:] else ""
        lines.append(f"-# New passengers: {TYPE_NAMES[coming[0]]}{later}")
    return lines


def _bidding(view: View, seat: int) -> list[str]:
    if view.phase is not Phase.AUCTION:
        return []
    bid = view.players[seat].bid
    notes = [f"bid **${bid}**" if bid else "no bid"]
    return [*notes, f"goes {PLACES[view.places.index(seat)]}"] if seat in view.places else notes


def holdings(view: View) -> list[str]:
    me, position = view.me, view.position
    curved, straight = position.town.stock(me.seat)
    return [
        f"**You have** {tally_in_words(position.tallies[me.seat])}",
        *(f"-# {card_line(view.cards[card])}" for card in me.hand),
        f"-# {len(me.draw)} to draw · {len(view.players[me.seat].discards)} discarded · "
        f"hand limit {position.hand_limit(me.seat)} · {straight} straight and {curved} curved tiles",
    ]


def score_sheet(view: View, seat: int) -> list[str]:
    tally, links = view.position.tallies[seat], len(view.position.town.links_of(seat, complete=True))
    return [
        f"Happiness {signed(tally.hp)} · {counted(links, 'link')} {signed(links * LINK_POINTS)}",
        f"Cash (${tally.cash}) {signed(tally.cash // CASH_PER_POINT)} · stress {signed(-tally.stress)}",
    ]


def open_link_warnings(view: View) -> list[str]:
    town = view.position.town
    return [
        f"⚠️ Your open link from {town.name(link.path[0])} is removed this round unless you work on it."
        for link in unworked(town, view.me.seat)
    ]
