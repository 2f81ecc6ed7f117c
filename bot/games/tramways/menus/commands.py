"""The `/tramways` commands. Each opens a menu, and its options answer the menus of the same name."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.games.commands import Command, Misread, Slot, Suggestion, Typed, as_shown
from bot.games.menus import Option
from bot.games.reader.walk import Reader, choices_in_words
from bot.games.refusal import Refused
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.acting import INCOME, MAIN_ACTIONS, PASS
from bot.games.tramways.menus.naming import BUILDING_TYPES
from bot.games.tramways.menus.turn import compose
from bot.games.tramways.model.actions import (
    Build,
    Construct,
    Deliver,
    MainAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.refusals import OBSTACLES
from bot.i18n import tr

Opening = Callable[[View], list[str]]

_TAKING = (Phase.DRAFT, Phase.BOOKS, Phase.KEEP, Phase.CARDS, Phase.LAST_HAND)


def _what_now(phase: Phase) -> str:
    if phase is Phase.AUCTION:
        return tr("This is the auction: use `/tramways bid` or `/tramways pass`.")
    if phase is Phase.ADMINISTRATION:
        return tr("This is Administration: use `/tramways admin`, and `/tramways pass` to finish.")
    if phase in ACTION_PHASES:
        return tr("This is the action phase: take an action, or `/tramways income`.")
    return tr("You have a card to choose: use `/tramways take`.")


def _during(*phases: Phase) -> Opening:
    def opening(view: View) -> list[str]:
        if (phase := Phase.BOOKS if view.developing else view.phase) not in phases:
            raise Refused(_what_now(phase))
        return []

    return opening


def _acting(kind: type[MainAction], view: View) -> list[str]:
    _during(*ACTION_PHASES)(view)
    if code := legality.obstacle(view.actor, kind):
        raise Refused(OBSTACLES[code]())
    return [MAIN_ACTIONS[kind].key]


def _income(view: View) -> list[str]:
    _during(*ACTION_PHASES)(view)
    if view.took_income:
        raise Refused(tr("You have had your $2: take an action, or `/tramways pass`."))
    return [INCOME]


def _pass(view: View) -> list[str]:
    if not view.took_income or view.developing:
        _during(Phase.AUCTION, Phase.ADMINISTRATION)(view)
    return [PASS]


def _payment_suggestion(view: View, option: Option) -> Suggestion:
    if option.suggested and option.detail:
        return Suggestion(option.detail, option.detail)
    return as_shown(view, option)


def _advice(view: View, typed: Typed, misread: Misread) -> str | None:
    if misread.undecided or misread.stray is not None:
        return None
    if misread.slot == "amount":
        most = tr("You can bid up to ${most}, in cash and money icons.", most=max(view.open_bids()))
        barred = tr("A bid must differ from your last, and from those of earlier players still bidding.")
        return f"{choices_in_words(misread)} {most} {barred}"
    if misread.slot in ("trip", "to"):
        return choices_in_words(misread) + " " + tr("For another route, leave it out and go step by step.")
    return None


def _command(name: str, description: str, opening: Opening, *slots: Slot[View]) -> Command[View]:
    slots = tuple(replace(slot, initials=BUILDING_TYPES, shown=naming.shown_names) for slot in slots)
    return Reader(compose, opening, slots, _advice).command(name, description)


_PAY = Slot(
    "pay",
    "How to pay. With it the move is made at once; left out, the panel asks",
    _payment_suggestion,
    fillers=("pay", "card", "cards", "for", "in"),
    known=naming.in_hand,
    confirms=True,
)

COMMANDS: tuple[Command[View], ...] = (
    _command(
        "bid",
        "Bid for turn order; it is paid at once",
        _during(Phase.AUCTION),
        Slot("amount", "In dollars", fillers=("bid",), words=naming.AMOUNTS),
        _PAY,
    ),
    _command("pass", "Leave the auction, end your turn after $2, or finish Administration", _pass),
    _command(
        "take",
        "Take a parcel, a Ticket Book, a Development card or an Auction card",
        _during(*_TAKING),
        Slot("card", "The card or Book", fillers=("take", "card", "open", "ticket")),
        Slot("discard", "The card that a Void costs you", fillers=("discard", "card"), known=naming.in_hand),
    ),
    _command(
        "build",
        "Build rails",
        partial(_acting, Build),
        Slot("start", "Where from", fillers=("start", "from", "at")),
        Slot("to", "Where to", fillers=("to",)),
        _PAY,
    ),
    _command(
        "upgrade-link",
        "Upgrade a link of yours",
        partial(_acting, UpgradeLink),
        Slot("link", "Which link", fillers=("upgrade", "link", "between")),
        _PAY,
    ),
    _command(
        "construct",
        "Construct a building on a parcel of yours",
        partial(_acting, Construct),
        Slot("parcel", "Which parcel", fillers=("on", "at")),
        Slot("building", "Which building", fillers=("construct", "building")),
        _PAY,
    ),
    _command(
        "upgrade-building",
        "Upgrade a building of yours",
        partial(_acting, UpgradeBuilding),
        Slot("building", "Which building", fillers=("upgrade", "building", "on", "at")),
        _PAY,
    ),
    _command(
        "deliver",
        "Move a passenger",
        partial(_acting, Deliver),
        Slot("trip", "From where to where", fillers=("deliver", "passenger", "at")),
        Slot(
            "reward",
            "What to take at Commerce, or to buy at Leisure",
            fillers=("take", "buy", "for"),
            words=naming.AMOUNTS,
        ),
        _PAY,
    ),
    _command("income", "Take $2 in place of an action", _income),
    _command(
        "admin",
        "Play or discard a card in Administration",
        _during(Phase.ADMINISTRATION),
        Slot("card", "Which card", fillers=("card",), known=naming.in_hand),
        Slot("use", "What to do with it", fillers=("use", "play", "take", "for", "it")),
        Slot("building", "Where a passenger goes", fillers=("building", "to", "on", "at")),
    ),
)
# What another language gives its own words for.
WORDS = (*naming.WORDS, *(word for command in COMMANDS for word in command.fillers if word != "cards"))
