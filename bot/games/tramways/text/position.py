"""A position in words: the standings, the final score, and what a player holds."""

from collections.abc import Sequence

from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.position import Position
from bot.games.tramways.rules.legality import unworked
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed, signed, unbroken

TIE_BREAK = Template("A tie on points goes to the most cash.")

_PHASES = {
    Phase.DRAFT: Template("Parcel draft"),
    Phase.BOOKS: Template("Ticket Books"),
    Phase.KEEP: Template("Development cards"),
    Phase.AUCTION: Template("Auction"),
    Phase.CARDS: Template("Auction cards"),
    Phase.FIRST_PASS: Template("First pass"),
    Phase.SECOND_PASS: Template("Second pass"),
    Phase.ADMINISTRATION: Template("Administration"),
    Phase.LAST_HAND: Template("Last hands"),
    Phase.OVER: Template("The end"),
}
_SCORE_PARTS = (
    Template("{points} for HP"),
    Template("{points} for links"),
    Template("{points} for cash"),
    Template("{points} for stress"),
)


def headline(view: View) -> str:
    stage = tr("Round {round} of {rounds}", round=view.round, rounds=ROUNDS) if view.round else tr("Set-up")
    return f"{stage} · {_PHASES[view.phase]()}"


def standings(view: View, names: Sequence[str]) -> list[str]:
    lines = ["-# " + tr("In turn order")]
    for seat in view.order:
        tally = terms.tally_in_words(view.position.tallies[seat])
        lines += [terms.dotted(names[seat], *map(unbroken, _notes(view, seat))), f"-# {tally}"]
    if coming := view.types[max(0, view.round - 1) + (view.phase is Phase.LAST_HAND) :]:
        later = " ".join(terms.TYPE_EMOJI[kind] for kind in coming[1:])
        line = (
            Template("New passengers: {type}, then {later}") if later else Template("New passengers: {type}")
        )
        lines.append("-# " + line(type=terms.icon_name(coming[0]), later=later))
    return lines


def _notes(view: View, seat: int) -> tuple[str, ...]:
    player, position = view.players[seat], view.position
    if view.phase is not Phase.AUCTION:
        links = terms.link_count(len(position.town.links_of(seat, complete=True)))
        return links, terms.card_count(player.hand), tr("hard board") if position.tallies[seat].hard else ""
    bid = tr("bid **${amount}**", amount=player.bid) if player.bid else tr("no bid")
    if seat not in view.places:
        return (bid,)
    return bid, tr("goes {ordinal}", ordinal=terms.ORDINALS[view.places.index(seat)]())


def holdings(view: View) -> list[str]:
    me, position = view.me, view.position
    piles = terms.dotted(
        ntr("{count} to draw", "{count} to draw", len(me.draw)),
        ntr("{count} discarded", "{count} discarded", len(view.players[me.seat].discards)),
        tr("hand limit {cards}", cards=position.hand_limit(me.seat)),
        tiles_left(view, me.seat),
    )
    counters = tr("**You have** {counters}", counters=terms.tally_in_words(position.tallies[me.seat]))
    return [counters, *(f"-# {terms.card_line(view.cards[card])}" for card in me.hand), f"-# {piles}"]


def tiles_left(view: View, seat: int) -> str:
    curved, straight = view.position.town.stock(seat)
    return tr("{straight} straight and {curved} curved tiles", straight=straight, curved=curved)


def score_sheet(view: View, seat: int) -> list[str]:
    position = view.position
    hp, links, cash, stress = map(signed, position.points(seat))
    link_count = terms.link_count(len(position.town.links_of(seat, complete=True)))
    for_cash = tr("Cash (${cash}) {points}", cash=position.tallies[seat].cash, points=cash)
    return [
        terms.dotted(tr("Happiness {points}", points=hp), f"{link_count} {links}"),
        terms.dotted(for_cash, tr("stress {stress}", stress=stress)),
    ]


def score_change(before: Position, after: Position, seat: int) -> str:
    """With its parts, unless it is all HP."""
    points = [new - old for old, new in zip(before.points(seat), after.points(seat), strict=True)]
    total = signed(sum(points))
    if not any(points[1:]):
        return tr("**Your score**: {points}.", points=total) if points[0] else ""
    parts = [part(points=signed(n)) for part, n in zip(_SCORE_PARTS, points, strict=True) if n]
    if len(parts) == 1:
        return tr("**Your score**: {points}.", points=parts[0])
    return tr("**Your score**: {points}. That is {parts}.", points=total, parts=listed(parts))


def open_link_warnings(view: View) -> list[str]:
    town = view.position.town
    return [
        "⚠️ " + tr("Your open link from {start} is removed this round unless you work on it.", start=start)
        for start in (terms.square_name(town, link.path[0]) for link in unworked(town, view.me.seat))
    ]
