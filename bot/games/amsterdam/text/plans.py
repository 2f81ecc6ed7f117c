"""What a plan will do, and what it did."""

from collections.abc import Sequence

from bot.games.amsterdam.model.actions import DrawCard, Payment
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.model.obstacles import Obstacle, Reason
from bot.games.amsterdam.model.plans import Ending, Plan, Wish
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.rules.wishes import coming_turn, open_lane, turns_left, wish_obstacle
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.refusals import obstacle_in_words
from bot.games.interface import Report
from bot.i18n import Template, ntr, tr

_SECOND_COLOUR = Template(
    "A second card is the first of these colours that is face up, never a face-up wild, "
    "or else from the deck. Failing both, you are asked and the plan is dropped."
)
_SECOND_BLIND = Template(
    "A second card is from the deck too. Failing that, you are asked and the plan is dropped."
)
_REPORTS = {
    "last-round": Template("Your plan lapsed, since the last round had begun."),
    "turns-over": Template("Your plan lapsed, since its turns were over."),
    "no-second-card": Template("Your plan could not draw a second card, so it lapsed."),
    "nothing-possible": Template("Nothing in your plan could be done, so it lapsed."),
    "drew": Template("Your plan drew cards."),
}
_ENDINGS = {
    Ending.LAST_TURN: Template("That was its last turn."),
    Ending.LAST_ROUND: Template("That began the last round, so it lapsed."),
    Ending.NO_ROUTE_LEFT: Template("It had no other route left to claim, so it lapsed."),
}


def plan_in_words(view: View, plan: Plan) -> list[str]:
    if reason := why_no_plan(view):
        return [reason]
    if not (turns := turns_left(view, plan)):
        return [tr("Its turns are over, so it will do nothing more.")]
    if turns > 1 and any(isinstance(wish, int) and open_lane(view.claimant, wish) for wish in plan.wishes):
        scope = tr(
            "It lapses after your next {count} turns, when it claims the last of its routes that is open, "
            "or when the last round begins.",
            count=turns,
        )
    else:
        scope = ntr(
            "It lapses after your next turn, or when the last round begins.",
            "It lapses after your next {count} turns, or when the last round begins.",
            turns,
        )
    return [*wishes_in_words(view, plan.wishes), f"-# {scope}"]


def why_no_plan(view: View) -> str | None:
    if view.turns_left is None:
        return None
    if coming_turn(view) < view.turn + view.turns_left:
        return tr("The last round has begun, and no plan plays in it. Your last turn is left to you.")
    return tr("You have had your last turn, so a plan has nothing to play.")


def wishes_in_words(view: View, wishes: Sequence[Wish]) -> list[str]:
    if not wishes:
        return []
    steps = [*(_wish_in_words(view, wish) for wish in wishes), tr("Otherwise, ask me and drop the plan")]
    notes = []
    routes = {open_lane(view.claimant, wish) for wish in wishes if isinstance(wish, int)} - {None}
    if len(routes) > 1:
        notes.append(tr("A claim spares the cards for the other routes if it can, and then spares wilds."))
    elif routes:
        notes.append(tr("A claim is paid with as few wilds as possible."))
    if any(isinstance(wish, DrawCard) and wish.face_up not in (None, WILD) for wish in wishes):
        notes.append(_SECOND_COLOUR())
    elif DrawCard(None) in wishes:
        notes.append(_SECOND_BLIND())
    return [*(f"{number}. {step}" for number, step in enumerate(steps, 1)), *(f"-# {note}" for note in notes)]


def _wish_in_words(view: View, wish: Wish) -> str:
    if isinstance(wish, DrawCard):
        if wish.face_up is None:
            return tr("Draw from the deck")
        card = terms.colour_with_symbol(wish.face_up)
        if wish.face_up == WILD:
            return tr("Draw {card} if it is face up, and no second card", card=card)
        return tr("Draw {card} if it is face up", card=card)
    claimant, lane = view.claimant, view.board.lanes[wish]
    route = terms.lane_name(view.board, lane)
    if not open_lane(claimant, wish) and (obstacle := wish_obstacle(view, wish)):
        return tr("~~Claim {route}~~", route=route) + " " + obstacle_in_words(view.board, obstacle)
    if claimant.carts - lane.length <= LAST_ROUND_CARTS:
        return tr("Claim {route} if I can pay, which **starts the last round**", route=route)
    return tr("Claim {route} if I can pay", route=route)


def report_in_words(view: View, report: Report) -> str:
    """It takes only the board from the view, which may be a later one."""
    board = view.board
    match report.code, report.values:
        case "drew-blind", (ending,):
            done = tr("Your plan drew a card from the deck.")
        case "drew-face-up", (card, ending) if card == WILD:
            done = tr("Your plan drew a face-up {wild} card.", wild=terms.colour_with_symbol(card))
        case "drew-face-up", (card, ending):
            done = tr("Your plan drew a face-up {colour} card.", colour=terms.colour_with_symbol(card))
        case "claimed", (lane, colour, wilds, ending):
            cards = terms.payment_in_words(Payment(colour, wilds), board.lanes[lane].length)
            route = board.between(board.lanes[lane])
            done = tr("Your plan claimed {route} with {cards}.", route=route, cards=cards)
        case "claimed", (lane,):
            return tr("Your plan claimed {route}.", route=board.between(board.lanes[lane]))
        case _:
            values, size = report.values, len(Obstacle._fields)
            obstacles = (
                Obstacle(Reason(values[at]), *values[at + 1 : at + size])
                for at in range(0, len(values), size)
            )
            reasons = dict.fromkeys(obstacle_in_words(board, obstacle) for obstacle in obstacles)
            return " ".join([_REPORTS[report.code](), *reasons])
    return f"{done} {_ENDINGS[Ending(ending)]()}" if ending else done
