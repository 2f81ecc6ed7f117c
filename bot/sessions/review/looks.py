"""The pieces of work that a review is made of. Each is short, and can be sent to a worker."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from bot.catalog import GAMES, Game, View
from bot.games.menus import Menu, follow
from bot.sessions.model.snapshots import codec_of, encode
from bot.sessions.play.replay import played_again
from bot.sessions.records.exports import Export
from bot.sessions.review.model import Decision, Outlook, Verdict

_MOST_OUTLOOKS = 24


class Positions(NamedTuple):
    decisions: list[Decision]
    course: list[bytes]  # snapshots from the deal to the end
    ended_early: bool


class Setting(NamedTuple):
    """What it takes to read a game's snapshots."""

    key: str
    edition: bytes

    def view(self, decision: Decision) -> View:
        return GAMES[self.key].rules.view(codec_of(*self).state(decision.snapshot), decision.seat)


def positions(file: Export, wanted: Collection[int]) -> Positions:
    """`wanted` are the places of the moves to be judged."""
    game, codec, seats = GAMES[file.game], codec_of(file.game, bytes(file.edition)), len(file.players)
    rules, decisions, turns = game.rules, [], dict[int, bytes]()
    first = game.setup(codec.edition, seats, bytes.fromhex(file.seed), file.variants)
    moves = ((move.seat, move.action, move.events) for move in file.moves)
    for place, state in enumerate(played_again(game, codec, first, moves)):
        if rules.turn(state) not in turns and rules.result(state) is None:
            turns[rules.turn(state)] = encode(state)
        if place in wanted:
            move = file.moves[place]
            decisions.append(Decision(place, move.seat, rules.turn(state), encode(state), bytes(move.action)))
    if ended_early := rules.result(state) is None:
        rules.conclude(state)
    # Whole rounds apart, or whoever had just moved would seem ahead.
    deal, *later = turns.values()
    apart = seats * (1 + len(later) // (seats * _MOST_OUTLOOKS))
    return Positions(decisions, [deal, *later[apart::apart], encode(state)], ended_early)


def outlook(setting: Setting, snapshot: bytes) -> Outlook:
    game, state = GAMES[setting.key], codec_of(*setting).state(snapshot)
    views = (game.rules.view(state, seat) for seat in range(game.rules.seat_count(state)))
    return Outlook(game.rules.turn(state), [round(game.judge.expected_score(view), 1) for view in views])


def quick_look(setting: Setting, decision: Decision) -> Verdict | None:
    """None if there was no other move."""
    if _is_forced(GAMES[setting.key], setting.view(decision)):
        return None
    return _look(setting, decision, thorough=False)


def thorough_look(setting: Setting, decision: Decision) -> Verdict:
    return _look(setting, decision, thorough=True)


def _look(setting: Setting, decision: Decision, *, thorough: bool) -> Verdict:
    """Its chance owes nothing to the deal. A second look has its own, so that a fluke does not last."""
    played, chance = codec_of(*setting).action(decision.played), Random(f"{decision.move} {thorough}")
    found = GAMES[setting.key].judge.judge(setting.view(decision), played, chance, thorough=thorough)
    return Verdict(decision, encode(found.better), found.loss, found.noise)


def _is_forced(game: Game, view: View) -> bool:
    picks: list[str] = []
    while isinstance(menu := follow(game.menus.compose(view), picks), Menu):
        if len(menu.options) != 1 or menu.unlisted:
            return False
        picks.append(menu.options[0].key)
    return True
