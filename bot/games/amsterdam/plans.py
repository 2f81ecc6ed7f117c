"""Moves made ahead: a short list, of which the first that can be done is done."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games.amsterdam.actions import Action, Claim, DrawCard
from bot.games.amsterdam.cards import CARDS, EMOJI, NAMES, WILD, shown
from bot.games.amsterdam.choices import DECK, card_key, lane_key, lane_option, safe_move
from bot.games.amsterdam.views import View
from bot.games.language import counted
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.rules import Followed

_MOST_WISHES = 6
_SCOPES = {"once": (1, "Save for my next turn"), "thrice": (3, "Save for three turns")}

Wish = int | DrawCard  # a lane to claim, or a card to draw


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    wishes: tuple[Wish, ...]
    turns: int


def compose_plan(view: View) -> Composer[Plan]:
    claimant, wishes = view.claimant, list[Wish]()
    lanes = [lane for lane in view.board.lanes if not claimant.barred(lane) and lane.length <= claimant.carts]
    lanes.sort(key=view.board.between)
    offers: dict[str, Wish] = {card_key(card): DrawCard(card) for card in (*CARDS, None)}
    offers |= {lane_key(lane): lane.number for lane in lanes}
    while True:
        room = 0 if DrawCard(None) in wishes else _MOST_WISHES - len(wishes)
        routes = (lane_option(view.board, lane) for lane in lanes if room and lane.number not in wishes)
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
            return Plan(tuple(wishes), _SCOPES[pick][0])
        wishes.append(offers[pick])


def plan_in_words(view: View, plan: Plan) -> list[str]:
    scope = "your next turn" if plan.turns == 1 else f"{counted(plan.turns, 'turn')}, or its last claim"
    return [
        *_wishes_in_words(view, list(plan.wishes)),
        f"-# It lapses after {scope}, or when the last round begins.",
    ]


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    draws = [
        wish for wish in plan.wishes if isinstance(wish, DrawCard) and not view.card_obstacle(wish.face_up)
    ]
    spent = replace(plan, turns=plan.turns - 1) if plan.turns > 1 else None
    if view.second_card:
        return Followed(draws[0] if draws else safe_move(view), spent)
    if view.turns_left is not None or view.me.offer:
        return Followed(None, None, "Your plan lapsed, since the last round had begun." * (not view.me.offer))

    claimant = view.claimant
    for wish in plan.wishes:
        if isinstance(wish, int) and not claimant.obstacle(lane := view.board.lanes[wish]):
            rest = tuple(other for other in plan.wishes if other != wish)
            more = (
                replace(spent, wishes=rest)
                if spent and any(isinstance(other, int) for other in rest)
                else None
            )
            claim = Claim(wish, claimant.payments(lane)[0])
            return Followed(claim, more, f"Your plan claimed {view.board.between(lane)}.")
        if isinstance(wish, DrawCard) and wish in draws:
            alone = wish.face_up == WILD or (view.deck + view.discards == 0 and _others_showing(view) < 2)
            return Followed(wish, spent if alone else plan, "Your plan drew cards.")
    return Followed(None, None, "Nothing in your plan could be done, so it lapsed.")


def _others_showing(view: View) -> int:
    return sum(card not in (WILD, None) for card in view.row)


def _wishes_in_words(view: View, wishes: list[Wish]) -> list[str]:
    def words(wish: Wish) -> str:
        if isinstance(wish, int):
            lane = view.board.lanes[wish]
            return f"Claim {view.board.between(lane)} ({NAMES[lane.colour]}) with the cheapest cards"
        return (
            "Draw from the deck" if wish.face_up is None else f"Draw {shown(wish.face_up)} if it is face up"
        )

    lines = [f"{number}. {words(wish)}" for number, wish in enumerate(wishes, 1)]
    if wishes and DrawCard(None) not in wishes:
        lines.append(f"{len(wishes) + 1}. Otherwise, ask me")
    if any(isinstance(wish, DrawCard) and wish.face_up not in (None, WILD) for wish in wishes):
        lines.append("-# A second card is one of these colours, or else from the deck.")
    return lines
