"""The `/amsterdam` commands, and what they advise when a text picks nothing."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import partial

from bot.games.amsterdam.menus import turn
from bot.games.amsterdam.menus import vocabulary as words
from bot.games.amsterdam.menus.naming import place_spellings, shown_names
from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import CARDS, COLOURS, GREY, NAMES, RED, WILD
from bot.games.amsterdam.model.obstacles import Obstacle
from bot.games.amsterdam.rules.claims import counts_of
from bot.games.amsterdam.rules.legality import contracts_obstacle, step_obstacle
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.refusals import obstacle_in_words
from bot.games.commands import Command, Misread, Slot, Suggestion, Typed
from bot.games.menus import Option
from bot.games.reader.bilingual import lexicon_for
from bot.games.reader.names import Counts
from bot.games.reader.own_words import own_words
from bot.games.reader.phrases import Phrase, negations
from bot.games.reader.spelling import folded, quoted
from bot.games.reader.walk import Reader
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import either, labelled, listed

_COLOUR_WORDS = tuple(word for term in words.COLOURS for word in term)
_DECK_WORDS = (*words.DECK, *words.BLIND)
_CARD_LABELS = {
    turn.DECK: Template("Deck (blind)"),
    NAMES[WILD]: Template("Wild (ends your turn: no second card)"),
}


def _check(view: View, obstacle: Obstacle | None) -> None:
    if obstacle:
        raise Refused(obstacle_in_words(view.board, obstacle))


def _step(kind: type[Action], view: View) -> list[str]:
    _check(view, step_obstacle(kind, bool(view.me.offer), view.second_card))
    return []


def _contracts(view: View) -> list[str]:
    """On a last turn the panel warns first."""
    _step(DrawContracts, view)
    _check(view, contracts_obstacle(view.contracts))
    return [turn.CONTRACTS] if turn.is_last_turn(view) else [turn.CONTRACTS, turn.YES]


def _places(view: View) -> Mapping[str, str]:
    return place_spellings(view.board)


def _shown(view: View) -> Mapping[str, Sequence[str]]:
    return shown_names()


def _card_suggestion(view: View, option: Option) -> Suggestion:
    label = _CARD_LABELS[option.key]() if option.key in _CARD_LABELS else option.label
    if option.key == turn.DECK:
        return Suggestion(label, own_words().example(turn.DECK))
    return Suggestion(label, terms.colour_name(NAMES.index(option.key)))


def _route_suggestion(view: View, option: Option) -> Suggestion:
    lane = turn.lane_picked(view.board, option.key)
    cards = terms.payment_in_words(view.claimant.payments(lane)[0], lane.length)
    label = tr("{route} · cheapest: {cards}", route=terms.lane_name(view.board, lane), cards=cards)
    text = terms.lane_name(view.board, lane)
    return Suggestion(f"{label} · 📦" if lane.merchandise else label, text)


def _payment_suggestion(view: View, option: Option) -> Suggestion:
    items = next(name for name in option.names if isinstance(name, Counts)).items
    counts = [(words.COLOURS.index(term), count) for term, count in items]
    return Suggestion(terms.cards_in_words(counts), terms.cards_in_words(counts))


def _keep_suggestion(view: View, option: Option) -> Suggestion:
    if not option.letter:
        return Suggestion(tr("Both"), own_words().example(turn.BOTH))
    contract = view.me.offer[terms.OFFER_LETTERS.index(option.letter)]
    return Suggestion(labelled(option.letter, terms.contract_in_words(view.board, contract)), option.letter)


# The description and the suggestion have both given the warning about a wild, so the card confirms it.
_CARD = Slot(
    "card",
    "A face-up colour, or deck. A face-up wild ends your turn",
    _card_suggestion,
    fillers=words.CARD_FILLERS,
    words=(*_COLOUR_WORDS, *_DECK_WORDS, *words.FACE_UP),
    shown=_shown,
    confirms=True,
)
_ROUTE = Slot(
    "route",
    "Its two places, and a colour to choose a lane",
    _route_suggestion,
    fillers=words.ROUTE_FILLERS,
    words=_COLOUR_WORDS,
    places=_places,
    shown=_shown,
    goes_on=True,
)
_PAY = Slot(
    "pay",
    "The cards, such as 2 red + 1 wild. Left out, the cheapest",
    _payment_suggestion,
    fillers=words.PAY_FILLERS,
    words=_COLOUR_WORDS,
    shown=_shown,
)
_CONTRACTS = Slot(
    "contracts", "A, B or both", _keep_suggestion, words.CONTRACT_FILLERS, places=_places, shown=_shown
)


def _readings(view: View, slot: Slot[View], text: str) -> list[list[Phrase]]:
    return lexicon_for(slot.words, slot.shown(view), slot.places(view), slot.fillers).readings(text)


def _phrases(view: View, slot: Slot[View], text: str) -> list[Phrase]:
    """A word that may be a place or a colour is whichever leaves two places."""
    return min(_readings(view, slot, text), key=lambda phrases: len(_places_in(view.board, phrases)) != 2)


def _places_in(board: Board, phrases: Sequence[Phrase]) -> list[int]:
    return [at for at, place in enumerate(board.places) if any(each.names((place,)) for each in phrases)]


def _colours(phrases: Sequence[Phrase], among: Sequence[int]) -> list[int]:
    return [colour for colour in among if any(phrase.names(words.COLOURS[colour]) for phrase in phrases)]


def _wanted(phrases: Sequence[Phrase]) -> list[Phrase]:
    unwanted = [phrase for _, phrase in negations(phrases)]
    return [phrase for phrase in phrases if phrase not in unwanted]


def _ruled_out(view: View, typed: Typed) -> dict[int, str]:
    """The colours that a claim rules out, each with the words that do so."""
    return {
        colour: quoted(f"{word.typed} {phrase.typed}")
        for slot in (_ROUTE, _PAY)
        for word, phrase in negations(_phrases(view, slot, typed.get(slot.name, "")))
        if not phrase.names(view.board.places)
        for colour in _colours([phrase], (*COLOURS, GREY))
    }


def _draw_advice(view: View, typed: Typed, misread: Misread) -> str:
    phrases = _wanted(_phrases(view, _CARD, typed["card"]))
    cards: list[int | None] = [*_colours(phrases, CARDS)]
    if any(phrase.names(_DECK_WORDS) for phrase in phrases):
        cards.append(None)
    if len(cards) == 1 and (obstacle := view.card_obstacle(cards[0])):
        return obstacle_in_words(view.board, obstacle)
    return tr(
        "Name one card at a time: a face-up colour such as `{colour}`, or `{deck}`.",
        colour=terms.colour_name(RED),
        deck=own_words().example(turn.DECK),
    )


def _claim_advice(view: View, typed: Typed, misread: Misread) -> str | None:
    board, claimant, phrases = view.board, view.claimant, _phrases(view, _ROUTE, typed["route"])
    meant = {tuple(_places_in(board, each)) for each in _readings(view, _ROUTE, typed["route"])}
    if misread.undecided and sum(len(places) == 2 for places in meant) > 1:
        return None
    if len(places := _places_in(board, phrases)) != 2:
        return _places_advice(board, misread.stray)
    lanes = [lane for lane in board.lanes if {lane.start, lane.end} == set(places)]
    if not lanes:
        return tr("No single route joins {places}.", places=listed([board.places[at] for at in places]))
    name, ruled_out = board.between(lanes[0]), _ruled_out(view, typed)
    if colours := _colours(
        [each for each in _wanted(phrases) if not each.names(board.places)], (*COLOURS, GREY)
    ):
        lanes = [lane for lane in lanes if lane.colour in (*colours, GREY)]
    if not lanes:
        return tr("{route} has no lane of that colour.", route=name)
    lanes = [lane for lane in lanes if lane.colour not in ruled_out] or lanes
    if not (offered := [lane for lane in lanes if not claimant.obstacle(lane)]):
        nearest = [lane for lane in lanes if view.owners[lane.number] is None] or lanes
        obstacles = filter(None, map(claimant.obstacle, nearest))
        return " ".join(dict.fromkeys(obstacle_in_words(board, obstacle) for obstacle in obstacles))
    if misread.slot == _PAY.name:
        return None if misread.undecided else _pay_advice(view, offered, ruled_out)
    examples = _any_of(f"{name} {terms.colour_name(lane.colour)}" for lane in offered)
    if misread.undecided:
        return tr(
            "You can claim either lane of {route}. Add its colour: {lanes}.", route=name, lanes=examples
        )
    return tr("Give only the route's two places and a colour, such as {lanes}.", lanes=examples)


def _pay_advice(view: View, lanes: Sequence[Lane], ruled_out: dict[int, str]) -> str:
    payments = (counts_of(way, lane.length) for lane in lanes for way in view.claimant.payments(lane))
    ways = _any_of(
        terms.cards_in_words(cards) for cards in payments if ruled_out.keys().isdisjoint(dict(cards))
    )
    route, said = view.board.between(lanes[0]), listed(list(ruled_out.values()))
    if not ruled_out:
        return tr("That does not pay for {route}. You can pay {ways}.", route=route, ways=ways)
    if not ways:
        return tr("With {words}, you have no way to pay for {route}.", words=said, route=route)
    return tr(
        "In place of {words}, name the cards to pay with. For {route} you can pay {ways}.",
        words=said,
        route=route,
        ways=ways,
    )


def _places_advice(board: Board, stray: str | None) -> str:
    names = {folded(spelling): spelling for spelling in place_spellings(board)}
    advice = tr("Name the route's two places, such as `{route}`.", route=board.between(board.lanes[0]))
    near = get_close_matches(folded(stray or ""), names, n=1, cutoff=0.7)
    return " ".join([advice, tr("Did you mean {place}?", place=names[near[0]])]) if near else advice


def _any_of(texts: Iterable[str]) -> str:
    return either([f"`{text}`" for text in dict.fromkeys(texts)])


def _keep_advice(view: View, typed: Typed, misread: Misread) -> str | None:
    if misread.undecided:
        return None
    return tr(
        "Say which of your new contracts to keep: `A`, `B` or `{both}`.", both=own_words().example(turn.BOTH)
    )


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
