"""Composing a plan."""

from msgspec.structs import replace

from bot.games.amsterdam.menus.turn import DECK, card_key, lane_key, lane_option
from bot.games.amsterdam.model.actions import DrawCard
from bot.games.amsterdam.model.cards import CARDS, EMOJI, WILD
from bot.games.amsterdam.model.plans import Plan, Wish
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.rules.wishes import lanes_of, last_turn, open_lane
from bot.games.amsterdam.text.plans import why_no_plan, wishes_in_words
from bot.games.amsterdam.text.terms import colour_label
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.refusal import refuse_if
from bot.i18n import Template, tr

_MOST_WISHES = 6
_SCOPES = {"once": (1, Template("Save for my next turn")), "thrice": (3, Template("Save for three turns"))}


def compose_plan(view: View) -> Composer[Plan]:
    refuse_if(why_no_plan(view))
    board, claimant, wishes = view.board, view.claimant, list[Wish]()
    # Twins go by the first lane's key whichever is free, so that the key outlasts a rival's claim.
    firsts = (lane for lane in board.lanes if lanes_of(board, lane.number)[0] is lane)
    lanes = sorted((lane for lane in firsts if open_lane(claimant, lane.number)), key=board.between)
    offers: dict[str, Wish] = {card_key(card): DrawCard(card) for card in (*CARDS, None)}
    offers |= {lane_key(lane): lane.number for lane in lanes}
    heading = tr("**Plan your next turn.** The first of these that can be done is done.")
    wild = tr("Wild (ends the turn)")
    saves = tuple(Option(key, label(), suggested=True) for key, (_, label) in _SCOPES.items())
    while True:
        room = 0 if DrawCard(None) in wishes else _MOST_WISHES - len(wishes)
        routes = (lane_option(board, lane) for lane in lanes if room and lane.number not in wishes)
        colours = (
            Option(card_key(card), wild if card == WILD else colour_label(card), EMOJI[card])
            for card in CARDS
            if room and DrawCard(card) not in wishes
        )
        groups = (
            Group(tuple(routes), tr("Claim a route if I can…")),
            Group(tuple(colours), tr("Draw these if they are face up…"), room),
            Group((Option(DECK, tr("Draw from the deck"), "🎴"),) if room else ()),
            Group(saves if wishes else ()),
        )
        pick = yield Menu("\n".join([heading, *wishes_in_words(view, wishes)]), groups)
        if pick in _SCOPES:
            plan = Plan(tuple(wishes), _SCOPES[pick][0])
            return replace(plan, last_turn=last_turn(view, plan))
        wishes.append(offers[pick])
