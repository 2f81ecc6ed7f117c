"""Composing a plan, and saying what it will do."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.amsterdam.actions import DrawCard
from bot.games.amsterdam.cards import CARDS, EMOJI, NAMES, WILD, shown
from bot.games.amsterdam.choices import DECK, card_key, lane_key, lane_option
from bot.games.amsterdam.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.views import View
from bot.games.amsterdam.wishes import (
    Plan,
    Wish,
    coming_turn,
    lanes_of,
    last_turn,
    open_lane,
    turns_left,
    wish_obstacle,
)
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.refusal import refuse_if

_MOST_WISHES = 6
_SCOPES = {"once": (1, "Save for my next turn"), "thrice": (3, "Save for three turns")}


def compose_plan(view: View) -> Composer[Plan]:
    refuse_if(_last_round_obstacle(view))
    board, claimant, wishes = view.board, view.claimant, list[Wish]()
    # Twins go by the first lane's key whichever is free, so that the key outlasts a rival's claim.
    firsts = (lane for lane in board.lanes if lanes_of(board, lane.number)[0] is lane)
    lanes = sorted((lane for lane in firsts if open_lane(claimant, lane.number)), key=board.between)
    offers: dict[str, Wish] = {card_key(card): DrawCard(card) for card in (*CARDS, None)}
    offers |= {lane_key(lane): lane.number for lane in lanes}
    while True:
        room = 0 if DrawCard(None) in wishes else _MOST_WISHES - len(wishes)
        routes = (lane_option(board, lane) for lane in lanes if room and lane.number not in wishes)
        colours = (
            Option(NAMES[card], "Wild (ends the turn)" if card == WILD else NAMES[card].title(), EMOJI[card])
            for card in CARDS
            if room and DrawCard(card) not in wishes
        )
        groups = (
            Group(tuple(routes), "Claim a route if I can…"),
            Group(tuple(colours), "Draw these if they are face up…", room),
            Group((Option(DECK, "Draw from the deck", "🎴"),) if room else ()),
            Group(tuple(Option(key, label, suggested=True) for key, (_, label) in _SCOPES.items() if wishes)),
        )
        heading = "**Plan your next turn.** The first of these that can be done is done."
        pick = yield Menu("\n".join([heading, *_wishes_in_words(view, wishes)]), groups)
        if pick in _SCOPES:
            plan = Plan(tuple(wishes), _SCOPES[pick][0])
            return replace(plan, last_turn=last_turn(view, plan))
        wishes.append(offers[pick])


def plan_in_words(view: View, plan: Plan) -> list[str]:
    if obstacle := _last_round_obstacle(view):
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
    return [*_wishes_in_words(view, plan.wishes), f"-# {scope}"]


def _last_round_obstacle(view: View) -> str | None:
    if view.turns_left is None:
        return None
    if coming_turn(view) < view.turn + view.turns_left:
        return "The last round has begun, and no plan plays in it. Your last turn is left to you."
    return "You have had your last turn, so a plan has nothing to play."


def _wishes_in_words(view: View, wishes: Sequence[Wish]) -> list[str]:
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
