"""The `/amsterdam` commands, and what they advise when a text picks nothing."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from bot.games.amsterdam.menus import turn
from bot.games.amsterdam.menus.naming import BLIND, DECK, FACE_UP
from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, GREY, NAMES, TERMS, WILD
from bot.games.amsterdam.rules.claims import in_words
from bot.games.amsterdam.rules.legality import contracts_obstacle, step_obstacle
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.position import OFFER_LETTERS, contract_in_words
from bot.games.commands import Command, Misread, Slot, Suggestion, Typed
from bot.games.menus import Option
from bot.games.reader.names import Counts
from bot.games.reader.phrases import Lexicon, Phrase
from bot.games.reader.spelling import folded
from bot.games.reader.walk import Reader
from bot.games.refusal import refuse_if
from bot.i18n.formats import either, listed

_COLOUR_WORDS = tuple(word for term in TERMS for word in term)
_DECK_WORDS = (*DECK, *BLIND)
_PAYING = ("pay", "paying", "use", "for", "in", "card", "cards")
_CARD_LABELS = {turn.DECK: "Deck (blind)", NAMES[WILD]: "Wild (ends your turn: no second card)"}


def _step(kind: type[Action], view: View) -> list[str]:
    refuse_if(step_obstacle(kind, bool(view.me.offer), view.second_card))
    return []


def _contracts(view: View) -> list[str]:
    """On a last turn the panel warns first."""
    _step(DrawContracts, view)
    refuse_if(contracts_obstacle(view.contracts))
    return [turn.CONTRACTS] if turn.is_last_turn(view) else [turn.CONTRACTS, turn.YES]


def _places(view: View) -> Sequence[str]:
    return view.board.places


def _card_suggestion(view: View, option: Option) -> Suggestion:
    return Suggestion(_CARD_LABELS.get(option.key, option.label), option.key)


def _route_suggestion(view: View, option: Option) -> Suggestion:
    lane = turn.lane_picked(view.board, option.key)
    text = f"{view.board.between(lane)} ({NAMES[lane.colour]})"
    label = f"{text} · cheapest: {in_words(view.claimant.payments(lane)[0], lane.length)}"
    return Suggestion(f"{label} · 📦" if lane.merchandise else label, text)


def _payment_suggestion(view: View, option: Option) -> Suggestion:
    cards = next(name for name in option.names if isinstance(name, Counts))
    way = " + ".join(f"{count} {term[0]}" for term, count in cards.items)
    return Suggestion(way, way)


def _keep_suggestion(view: View, option: Option) -> Suggestion:
    if not option.letter:
        return Suggestion("Both", turn.BOTH)
    contract = view.me.offer[OFFER_LETTERS.index(option.letter)]
    return Suggestion(f"{option.letter}: {contract_in_words(view.board, contract)}", option.letter)


# The description and the suggestion have both given the warning about a wild, so the card confirms it.
_CARD = Slot(
    "card",
    "A face-up colour, or deck. A face-up wild ends your turn",
    _card_suggestion,
    fillers=("draw", "take", "card", "cards", "from", "top", "of", "only", "just"),
    words=(*_COLOUR_WORDS, *_DECK_WORDS, *FACE_UP),
    confirms=True,
)
_ROUTE = Slot(
    "route",
    "Its two places, and a colour to choose a lane",
    _route_suggestion,
    fillers=("claim", "take", "build", "route", "lane", "between", "on", *_PAYING),
    words=_COLOUR_WORDS,
    places=_places,
    goes_on=True,
)
_PAY = Slot(
    "pay",
    "The cards, such as 2 red + 1 wild. Left out, the cheapest",
    _payment_suggestion,
    fillers=_PAYING,
    words=_COLOUR_WORDS,
)
_CONTRACTS = Slot(
    "contracts",
    "A, B or both",
    _keep_suggestion,
    fillers=("keep", "contract", "contracts", "option", "only", "just"),
    places=_places,
)


def _phrases(view: View, slot: Slot[View], text: str) -> list[Phrase]:
    return Lexicon(slot.words, slot.places(view), slot.fillers).phrases(text)


def _colours(phrases: Sequence[Phrase], among: Sequence[int]) -> list[int]:
    return [colour for colour in among if any(phrase.names(TERMS[colour]) for phrase in phrases)]


def _draw_advice(view: View, typed: Typed, misread: Misread) -> str:
    phrases = _phrases(view, _CARD, typed["card"])
    cards: list[int | None] = [*_colours(phrases, CARDS)]
    if any(phrase.names(_DECK_WORDS) for phrase in phrases):
        cards.append(None)
    obstacle = view.card_obstacle(cards[0]) if len(cards) == 1 else None
    return obstacle or "Name one card at a time: a face-up colour such as `red`, or `deck`."


def _claim_advice(view: View, typed: Typed, misread: Misread) -> str | None:
    board, claimant, phrases = view.board, view.claimant, _phrases(view, _ROUTE, typed["route"])
    places = [at for at, place in enumerate(board.places) if any(each.names((place,)) for each in phrases)]
    if len(places) != 2:
        return _places_advice(board, misread.stray)
    lanes = [lane for lane in board.lanes if {lane.start, lane.end} == set(places)]
    if not lanes:
        return f"No single route joins {listed([board.places[place] for place in places])}."
    name = board.between(lanes[0])
    if colours := _colours([each for each in phrases if not each.names(board.places)], (*COLOURS, GREY)):
        lanes = [lane for lane in lanes if lane.colour in (*colours, GREY)]
    if not lanes:
        return f"{name} has no lane of that colour."
    if not (offered := [lane for lane in lanes if not claimant.obstacle(lane)]):
        nearest = [lane for lane in lanes if view.owners[lane.number] is None] or lanes
        return " ".join(dict.fromkeys(claimant.obstacle(lane) or "" for lane in nearest))
    if misread.slot == _PAY.name:
        return (
            None
            if misread.undecided
            else f"That does not pay for {name}. You can pay {_ways(view, offered)}."
        )
    examples = either(list(dict.fromkeys(f"`{name} {NAMES[lane.colour]}`" for lane in offered)))
    if misread.undecided:
        return f"You can claim either lane of {name}. Add its colour: {examples}."
    return f"Give only the route's two places and a colour, such as {examples}."


def _places_advice(board: Board, stray: str | None) -> str:
    names = {folded(name): name for name in board.places}
    advice = f"Name the route's two places, such as `{board.between(board.lanes[0])}`."
    near = get_close_matches(folded(stray or ""), names, n=1, cutoff=0.7)
    return f"{advice} Did you mean {names[near[0]]}?" if near else advice


def _ways(view: View, lanes: Sequence[Lane]) -> str:
    ways = (f"`{in_words(way, lane.length)}`" for lane in lanes for way in view.claimant.payments(lane))
    return either(list(dict.fromkeys(ways)))


def _keep_advice(view: View, typed: Typed, misread: Misread) -> str | None:
    return None if misread.undecided else "Say which of your new contracts to keep: `A`, `B` or `both`."


COMMANDS: tuple[Command[View], ...] = (
    Reader(turn.compose, partial(_step, DrawCard), (_CARD,), _draw_advice).command(
        "draw", "Take one transport card; a turn takes two"
    ),
    Reader(turn.compose, partial(_step, Claim), (_ROUTE, _PAY), _claim_advice).command(
        "claim", "Claim a route"
    ),
    Reader(turn.compose, _contracts).command(
        "contracts", "Draw two contracts, of which you must keep at least one"
    ),
    Reader(turn.compose, partial(_step, Keep), (_CONTRACTS,), _keep_advice).command(
        "keep", "Choose which of your new contracts to keep"
    ),
)
