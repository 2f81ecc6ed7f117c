"""What a plan holds, and which of its wishes and turns are left."""

from bot.games.amsterdam.model.actions import DrawCard
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.obstacles import Obstacle
from bot.games.amsterdam.model.plans import Plan, Wish
from bot.games.amsterdam.rules.claims import Claimant
from bot.games.amsterdam.rules.views import View


def coming_turn(view: View) -> int:
    """The number of this seat's turn: the one being played, or else its next."""
    turn = max(view.turn, 1)
    return turn + (view.me.seat + 1 - turn) % len(view.players)


def last_turn(view: View, plan: Plan) -> int:
    return plan.last_turn or coming_turn(view) + (plan.turns - 1) * len(view.players)


def turns_left(view: View, plan: Plan) -> int:
    """Counting the one being played. A turn counts however it went, even as a forced pass."""
    return max(0, (last_turn(view, plan) - coming_turn(view)) // len(view.players) + 1)


def lanes_of(board: Board, wish: int) -> list[Lane]:
    """Twin lanes of one colour are one wish."""
    lane = board.lanes[wish]
    if lane.twin is None or board.lanes[lane.twin].colour != lane.colour:
        return [lane]
    return [board.lanes[number] for number in sorted((wish, lane.twin))]


def open_lane(claimant: Claimant, wish: int) -> Lane | None:
    """The lane that the right cards would still get."""
    lanes = lanes_of(claimant.board, wish)
    return next((x for x in lanes if not claimant.barred(x) and x.length <= claimant.carts), None)


def wish_obstacle(view: View, wish: Wish) -> Obstacle | None:
    if isinstance(wish, DrawCard):
        return view.card_obstacle(wish.face_up)
    claimant, lanes = view.claimant, lanes_of(view.board, wish)
    return claimant.obstacle(min(lanes, key=lambda lane: bool(claimant.barred(lane))))
