"""From an action back to the menus: the picks that make it, and its mark on the picture."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.games.menus import CONFIRM, Menu, Option, follow, not_on_offer
from bot.games.tramways.menus.acting import INCOME, MAIN_ACTIONS, PASS
from bot.games.tramways.menus.asking import YES, Overlay
from bot.games.tramways.menus.paying import other_key
from bot.games.tramways.menus.turn import compose
from bot.games.tramways.model.actions import (
    Action,
    Administer,
    Bid,
    Build,
    Construct,
    Deliver,
    FillHand,
    Income,
    MainAction,
    OpenBook,
    PaidAction,
    Pass,
    Take,
    UpgradeBuilding,
    UpgradeLink,
    Use,
)
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.previews import outcome
from bot.games.tramways.rules.rails import Draft
from bot.games.tramways.rules.trips import Trip
from bot.games.tramways.rules.views import View

_CHOSEN = "✓"


def picks_for(view: View, action: Action) -> tuple[str, ...]:
    composer, picks = compose(view), list[str]()
    menu = next(composer)
    while True:
        picks.append(_pick(view, action, menu, is_first=not picks))
        try:
            menu = composer.send(picks[-1])
        except StopIteration:
            return tuple(picks)


def draft_of(view: View, action: Action) -> object:
    match action:
        case Administer(card, slots, squares) if slots:
            return Overlay(squares=squares, played=tuple(Use(card, slot) for slot in slots))
        case Administer(card):
            return Overlay(cards=tuple((held, _CHOSEN if held == card else "") for held in view.me.hand))
        case Take(int(card)) if view.phase is Phase.DRAFT:
            parcels = view.position.town.parcels
            squares = tuple(at for at in parcels if parcels[at].label == view.cards[card].icons[0])
            return Overlay(squares=squares, cards=((card, _CHOSEN),))
        case Take() | OpenBook():
            first = next(compose(view)).draft
            assert isinstance(first, Overlay)
            chosen = action.card if isinstance(action, Take) else view.books[action.book].top
            return replace(first, cards=tuple((c, _CHOSEN if c == chosen else "") for c, _ in first.cards))
        case Income() | Pass():
            return None
    last = follow(compose(view), picks_for(view, action)[:-1])
    assert isinstance(last, Menu)
    return last.draft


def _pick(view: View, action: Action, menu: Menu, *, is_first: bool) -> str:
    if menu.topic == CONFIRM:
        return YES
    if menu.topic == "pay" and isinstance(action, PaidAction):
        shown, payment = menu.options[0], tuple(sorted(action.payment))
        return shown.key if shown.value == payment else other_key(view, payment)
    if is_first and isinstance(action, MainAction):
        return MAIN_ACTIONS[type(action)].key
    match action:
        case Pass():
            return PASS
        case Income():
            return INCOME
        case Bid(amount):
            return str(amount)
    options = [*menu.options, *menu.shortcuts, *(menu.unlisted("") if menu.unlisted else ())]
    for wanted in _wanted(view, action, menu.topic, options):
        for option in options:
            if option.value == wanted and option.topic != "district":
                return option.key
    raise not_on_offer()


def _wanted(view: View, action: Action, topic: str, options: list[Option]) -> Iterator[object]:
    """The values that would lead on to the action from a menu, the most direct first."""
    match action, topic:
        case Build(path), "start":
            start = view.actor.builder.starts[path[:2]]
            yield from (o.value for o in options if isinstance(o.value, list) and start in o.value)
        case Build(path), _:
            drafts = {o.value.path: o.value for o in options if isinstance(o.value, Draft)}
            ends = [len(path)] if topic == "to" else range(len(path), 0, -1)
            yield from (drafts[path[:end]] for end in ends if path[:end] in drafts)
            yield False  # square by square
        case Deliver(square), "passenger":
            yield square
        case Deliver(_, _, development, happiness), "reward":
            yield development or happiness
        case Deliver(square, links), _:
            ways = {
                o.value.links: o.value
                for o in options
                if isinstance(o.value, Trip) and o.value.square == square
            }
            ends = [len(links)] if topic == "trip" else range(len(links), 0, -1)
            yield from (ways[links[:end]] for end in ends if links[:end] in ways)
            yield None  # link by link
        case Construct(square, tile), _:
            yield square if topic == "parcel" else tile
        case UpgradeLink() | UpgradeBuilding() as upgrade, _:
            yield replace(upgrade, payment=())
        case Administer(card), "card":
            yield card
        case Administer(card, slots, squares) as use, "use":
            ways_left = ways_to_play(view.actor, card, view.players[view.me.seat].discarded).items()
            effect = outcome(view, use).position.tallies, len(squares), not slots
            yield from (w for w, after in ways_left if (after.tallies, len(w.squares), not w.slots) == effect)
        case Administer(_, _, squares), _:
            yield from squares
        case FillHand(cards), _:
            yield from cards
        case Take(card), _:
            yield from (action, card)
        case _:
            yield action
