"""What a plan will do, and what it did."""

from collections.abc import Sequence

from bot.games.amsterdam.model.actions import DrawCard
from bot.games.amsterdam.model.cards import NAMES, WILD, shown
from bot.games.amsterdam.model.plans import Plan, Wish
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.rules.wishes import (
    coming_turn,
    open_lane,
    turns_left,
    wish_obstacle,
)
from bot.games.interface import Report


def plan_in_words(view: View, plan: Plan) -> list[str]:
    if obstacle := last_round_obstacle(view):
        return [obstacle]
    if not (turns := turns_left(view, plan)):
        return ["Its turns are over, so it will do nothing more."]
    if turns == 1:
        scope = "It lapses after your next turn, or when the last round begins."
    elif any(isinstance(wish, int) and open_lane(view.claimant, wish) for wish in plan.wishes):
        scope = (
            f"It lapses after your next {turns} turns, when it claims the last of its routes that is open, "
            "or when the last round begins."
        )
    else:
        scope = f"It lapses after your next {turns} turns, or when the last round begins."
    return [*wishes_in_words(view, plan.wishes), f"-# {scope}"]


def last_round_obstacle(view: View) -> str | None:
    if view.turns_left is None:
        return None
    if coming_turn(view) < view.turn + view.turns_left:
        return "The last round has begun, and no plan plays in it. Your last turn is left to you."
    return "You have had your last turn, so a plan has nothing to play."


def wishes_in_words(view: View, wishes: Sequence[Wish]) -> list[str]:
    if not wishes:
        return []
    steps = [*(_wish_in_words(view, wish) for wish in wishes), "Otherwise, ask me and drop the plan"]
    lines = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    routes = {open_lane(view.claimant, wish) for wish in wishes if isinstance(wish, int)} - {None}
    if len(routes) > 1:
        lines.append("-# A claim spares the cards for the other routes if it can, and then spares wilds.")
    elif routes:
        lines.append("-# A claim is paid with as few wilds as possible.")
    if any(isinstance(wish, DrawCard) and wish.face_up not in (None, WILD) for wish in wishes):
        lines.append(
            "-# A second card is the first of these colours that is face up, never a face-up wild, "
            "or else from the deck. Failing both, you are asked and the plan is dropped."
        )
    elif DrawCard(None) in wishes:
        lines.append(
            "-# A second card is from the deck too. Failing that, you are asked and the plan is dropped."
        )
    return lines


def _wish_in_words(view: View, wish: Wish) -> str:
    if isinstance(wish, DrawCard):
        if wish.face_up == WILD:
            return f"Draw {shown(WILD)} if it is face up, and no second card"
        return (
            "Draw from the deck" if wish.face_up is None else f"Draw {shown(wish.face_up)} if it is face up"
        )
    claimant, lane = view.claimant, view.board.lanes[wish]
    route, colour = view.board.between(lane), NAMES[lane.colour]
    if not open_lane(claimant, wish):
        return f"~~Claim {route} ({colour})~~ {wish_obstacle(view, wish)}"
    if claimant.carts - lane.length <= LAST_ROUND_CARTS:
        return f"Claim {route} ({colour}) if I can pay, which **starts the last round**"
    return f"Claim {route} ({colour}) if I can pay"


def report_in_words(view: View, report: Report) -> str:
    return report.code
