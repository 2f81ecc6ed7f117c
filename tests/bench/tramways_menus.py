"""The slowest tap in late five-player games of Tramways, beside the time to draw a board."""

from random import Random
from statistics import median

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from bot.games.tramways import rules
from bot.games.tramways.menus import compose
from bot.games.tramways.menus.paying import BY_HAND
from bot.games.tramways.model.cards import MONEY, RAILS, TYPES
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from rendering.png import _deflated
from tests.bench.pictures import cpu_ms, draw
from tests.games.tramways.positions import set_tally
from tests.games.walks import copied, walk

GAME = GAMES["tramways"]
GAMES_PLAYED, WALKS, RETIMED = 3, 12, 8
HANDS = {
    "as played, filled to nine": {},
    "most rails": RAILS,
    "most money": MONEY,
    "most destinations": TYPES,
}


def late_positions():
    """From each game, the last turn of each phase of rounds 5 and 6, when the network is at its densest."""
    for number in range(GAMES_PLAYED):
        last = {}
        for state, seat, _ in walk("tramways", 5, number, GAME.opponents["normal"]):
            if state.round >= ROUNDS - 1 and not state.developing:
                last[state.round, state.phase] = copied(state), seat
        yield from last.values()


def dealt(state, seat, icons):
    """Nine cards, the richest in these icons of the whole box, with the cash and workers to use them."""
    state, cards = copied(state), state.edition.cards
    if state.phase is not Phase.LAST_HAND:
        player = state.players[seat]
        box = sorted(range(len(cards)), key=lambda c: -sum(icon in icons for icon in cards[c].icons))
        own = [] if icons else player.hand + player.draw + player.discards
        player.hand = list(dict.fromkeys(own + box))[:9]
    set_tally(state, seat, workers=2, cash=max(20, state.position.tallies[seat].cash))
    return state


def tap(state, seat, picks):
    return follow(compose(rules.view(state, seat)), picks)


def timed(state, seat, picks):
    """On a copy, so that nothing is left cached on the town."""
    return cpu_ms(tap, copied(state), seat, picks)


def taps(state, seat, chance):
    """Random ways through the menus. They lean to the long ways: square by square, and paying by hand."""
    seen = {}
    for _ in range(WALKS if state.phase in ACTION_PHASES else WALKS // 3):
        picks = ()
        while True:
            if picks not in seen:
                seen[picks] = timed(state, seat, picks)
            if not isinstance(menu := seen[picks][1], Menu):
                break
            keys = [option.key for option in menu.options]
            long_ways = [key for key in keys if key in (BY_HAND, "b", "o0")]
            picks += (chance.choice(long_ways if long_ways and chance.random() < 0.6 else keys),)
    return [(spent, state, seat, picks) for picks, (spent, _) in seen.items()]


def menus():
    """The slowest taps are timed five times more, and count at their median: one timing can be noise."""
    positions, chance = list(late_positions()), Random(0)
    views = [rules.view(state, seat) for state, seat in positions]
    for _ in range(2):  # the first pass warms the sprites, but is not let to save the second its deflating
        _deflated.cache_clear()
        board = median(cpu_ms(draw, GAME, view)[0] for view in views)
    yield "| Hand | Taps | Median ms | Slowest ms | Taps to reach it | One board ms | Slowest, in boards |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for name, icons in HANDS.items():
        tried = [each for state, seat in positions for each in taps(dealt(state, seat, icons), seat, chance)]
        tried.sort(key=lambda each: each[0])
        slowest, picks = max(
            (median(timed(*where)[0] for _ in range(5)), where[-1]) for _, *where in tried[-RETIMED:]
        )
        yield (
            f"| {name} | {len(tried)} | {tried[len(tried) // 2][0]:.1f} | {slowest:.1f} | {len(picks)} "
            f"| {board:.1f} | {slowest / board:.2f} |"
        )
