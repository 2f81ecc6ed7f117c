"""The `/amsterdam` commands."""

from bot.games.amsterdam import choices
from bot.games.amsterdam.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.board import Lane
from bot.games.amsterdam.cards import GREY, NAMES, WILD
from bot.games.amsterdam.claims import in_words
from bot.games.amsterdam.obstacles import contracts_obstacle, step_obstacle
from bot.games.amsterdam.summary import contract_in_words
from bot.games.amsterdam.typed import colour_in, read_card, read_keep, read_lanes, read_payments, ways_to_pay
from bot.games.amsterdam.views import View
from bot.games.commands import Command, Field, Suggestion, Typed
from bot.games.language import listed
from bot.games.refusal import Refused, refuse_if


def _require_step(view: View, kind: type[Action]) -> None:
    refuse_if(step_obstacle(kind, bool(view.me.offer), view.second_card))


def _suggest_cards(view: View, typed: Typed) -> list[Suggestion]:
    _require_step(view, DrawCard)
    labels = {None: "Deck (blind)", WILD: "Wild (ends your turn: no second card)"}
    return [
        Suggestion(labels.get(card, choices.card_key(card).title()), choices.card_key(card))
        for card in view.drawable()
    ]


def _draw(view: View, typed: Typed) -> list[str]:
    _require_step(view, DrawCard)
    if "card" not in typed:
        return []
    card = read_card(typed["card"])
    refuse_if(view.card_obstacle(card))
    # The field's description and its suggestion have both given the warning about a wild.
    return [choices.card_key(card), choices.YES] if card == WILD else [choices.card_key(card)]


def _suggest_routes(view: View, typed: Typed) -> list[Suggestion]:
    _require_step(view, Claim)
    suggestions = []
    for lane in choices.routes_on_offer(view):
        text = f"{view.board.between(lane)} ({NAMES[lane.colour]})"
        cheapest = in_words(view.claimant.payments(lane)[0], lane.length)
        suggestions.append(Suggestion(f"{text} · {cheapest}{' · 📦' if lane.merchandise else ''}", text))
    return suggestions


def _suggest_payments(view: View, typed: Typed) -> list[Suggestion]:
    _require_step(view, Claim)
    ways = [
        in_words(payment, lane.length)
        for lane in _lanes(view, typed.get("route", ""))
        for payment in view.claimant.payments(lane)
    ]
    return [Suggestion(way, way) for way in dict.fromkeys(ways)]


def _lanes(view: View, route: str) -> list[Lane]:
    """The lanes on offer that the text can mean; at least one."""
    named = read_lanes(view.board, route)
    if offered := [lane for lane in choices.routes_on_offer(view) if lane in named]:
        return offered
    claimant = view.claimant
    nearest = [lane for lane in named if view.owners[lane.number] is None] or named
    raise Refused(" ".join(dict.fromkeys(claimant.obstacle(lane) or "" for lane in nearest)))


def _claim(view: View, typed: Typed) -> list[str]:
    _require_step(view, Claim)
    if "route" not in typed:
        return []
    lanes = _lanes(view, typed["route"])
    name = view.board.between(lanes[0])
    pay, colour = typed.get("pay"), colour_in(view.board, typed["route"])
    if pay is None and colour is not None and colour != GREY and lanes[0].colour == GREY:
        pay = NAMES[colour]
    if pay is not None:
        ways = [(lane, way) for lane in lanes for way in read_payments(view, lane, pay)[:1]]
    else:
        ways = [(lane, view.claimant.payments(lane)[0]) for lane in lanes]
    if not ways:
        raise Refused(f"That does not pay for {name}. You can pay {ways_to_pay(view, lanes[0])}.")
    fewest = min(payment.wilds for _, payment in ways)
    cheapest = [(lane, payment) for lane, payment in ways if payment.wilds == fewest]
    if len(cheapest) > 1:
        examples = listed([f"`{name} {NAMES[lane.colour]}`" for lane in lanes], "or")
        raise Refused(f"You can claim either lane of {name}. Add its colour: {examples}.")
    lane, payment = cheapest[0]
    return [choices.lane_key(lane), choices.payment_key(payment)]


def _contracts(view: View, typed: Typed) -> list[str]:
    _require_step(view, DrawContracts)
    refuse_if(contracts_obstacle(view.contracts))
    return [choices.CONTRACTS, choices.YES]


def _suggest_keeps(view: View, typed: Typed) -> list[Suggestion]:
    _require_step(view, Keep)
    singles = [
        Suggestion(f"{letter}: {contract_in_words(view.board, contract)}", letter)
        for letter, contract in zip(choices.OFFER_LETTERS, view.me.offer, strict=True)
    ]
    return [*singles, Suggestion("Both", choices.BOTH)]


def _keep(view: View, typed: Typed) -> list[str]:
    _require_step(view, Keep)
    return [read_keep(view, typed["contracts"])] if "contracts" in typed else []


COMMANDS: tuple[Command[View], ...] = (
    Command(
        "draw",
        "Take one transport card; a turn takes two",
        (Field("card", "A face-up colour, or deck. A face-up wild ends your turn", _suggest_cards),),
        _draw,
    ),
    Command(
        "claim",
        "Claim a route",
        (
            Field("route", "Its two places, and a colour to choose a lane", _suggest_routes),
            Field("pay", "The cards, such as 2 red + 1 wild. Left out, the cheapest", _suggest_payments),
        ),
        _claim,
    ),
    Command("contracts", "Draw two contracts, of which you must keep at least one", (), _contracts),
    Command(
        "keep",
        "Choose which of your new contracts to keep",
        (Field("contracts", "A, B or both", _suggest_keeps),),
        _keep,
    ),
)
