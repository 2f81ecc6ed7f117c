"""The `/tramways` commands. Each opens a menu, and its options answer the menus of the same name."""

from collections.abc import Callable
from functools import partial

from bot.games.commands import LONGEST_TEXT, Command, Field, Suggestion, Typed
from bot.games.language import folded, listed, words
from bot.games.menus import Menu, Option, follow
from bot.games.refusal import Refused
from bot.games.tramways import offers
from bot.games.tramways.actions import Build, Construct, Deliver, UpgradeBuilding, UpgradeLink, Work
from bot.games.tramways.menus.acting import INCOME, PASS, WORKS
from bot.games.tramways.menus.asking import YES
from bot.games.tramways.menus.paying import BY_HAND
from bot.games.tramways.menus.turn import compose
from bot.games.tramways.phases import ACTION_PHASES, Phase
from bot.games.tramways.views import View

Opening = Callable[[View], list[str]]

_PAY = ("pay", "How to pay. With it the move is made at once; left out, the panel asks")
_TAKING = (Phase.DRAFT, Phase.BOOKS, Phase.KEEP, Phase.CARDS, Phase.LAST_HAND)
_NOW = {
    Phase.AUCTION: "This is the auction: use `/tramways bid` or `/tramways pass`.",
    Phase.ADMINISTRATION: "This is Administration: use `/tramways admin`, and `/tramways pass` to finish.",
    **dict.fromkeys(ACTION_PHASES, "This is the action phase: take an action, or `/tramways income`."),
    **dict.fromkeys(_TAKING, "You have a card to choose: use `/tramways take`."),
}


def _during(*phases: Phase) -> Opening:
    def opening(view: View) -> list[str]:
        if (phase := Phase.BOOKS if view.developing else view.phase) not in phases:
            raise Refused(_NOW[phase])
        return []

    return opening


def _working(work: type[Work], view: View) -> list[str]:
    _during(*ACTION_PHASES)(view)
    if reason := offers.obstacle(view.actor, work):
        raise Refused(f"You cannot do that now: {reason}.")
    return [WORKS[work][0].key]


def _income(view: View) -> list[str]:
    _during(*ACTION_PHASES)(view)
    if view.took_income:
        raise Refused("You have had your $2: take an action, or `/tramways pass`.")
    return [INCOME]


def _pass(view: View) -> list[str]:
    _during(Phase.AUCTION, Phase.ADMINISTRATION, *[Phase.SECOND_PASS] * view.took_income)(view)
    return [PASS]


def _text(option: Option) -> str:
    return (option.detail or "" if option.key == YES else option.label)[:LONGEST_TEXT]


def _meant(menu: Menu, text: str) -> Option:
    """The option that the text names: exactly, by its letter, or by words that only it has."""
    tests: tuple[Callable[[Option], bool], ...] = (
        lambda option: folded(text) in (folded(_text(option)), folded(_label(option)), folded(option.label)),
        lambda option: words(option.label.partition(" · ")[0]) == words(text),
        lambda option: folded(text) in _phrases(_text(option)),
        lambda option: set(words(text)) <= set(words(_text(option))),
    )
    for test in tests if words(text) else ():
        if len(found := list(filter(test, menu.options))) == 1:
            return found[0]
        if found:
            raise Refused(f"That could mean {_some(found)}. Which?")
    raise Refused(f"That {menu.topic} is not on offer. You can choose {_some(menu.options)}.")


def _phrases(text: str) -> set[str]:
    parts = words(text)
    return {"".join(parts[start:end]) for end in range(len(parts) + 1) for start in range(end)}


def _some(options: list[Option]) -> str:
    return listed([f"`{_text(option)}`" for option in options[:6]] + ["others"] * (len(options) > 6), "or")


def _label(option: Option) -> str:
    return (f"{option.label} · {option.detail}" if option.detail and option.key != YES else _text(option))[
        :100
    ]


def _answer(
    opening: Opening, view: View, typed: Typed, until: str | None = None
) -> tuple[list[str], Menu | None]:
    """The picks that the options make, and the menu at which they run out."""
    picks, unused = opening(view), dict(typed)
    while isinstance(menu := follow(compose(view), picks), Menu):
        if menu.topic == until or menu.topic not in unused:
            return picks, menu
        picks.append(_meant(menu, unused.pop(menu.topic)).key)
        if menu.topic == "pay" and picks[-1] not in (YES, BY_HAND):
            picks.append(YES)
    return picks, None


def _suggest(opening: Opening, topic: str, view: View, typed: Typed) -> list[Suggestion]:
    _, menu = _answer(opening, view, typed, until=topic)
    return (
        [Suggestion(_label(option), _text(option)) for option in menu.options]
        if menu and menu.topic == topic
        else []
    )


def _command(name: str, description: str, opening: Opening, *fields: tuple[str, str]) -> Command[View]:
    return Command(
        name,
        description,
        tuple(Field(topic, about, partial(_suggest, opening, topic)) for topic, about in fields),
        lambda view, typed: _answer(opening, view, typed)[0],
    )


COMMANDS: tuple[Command[View], ...] = (
    _command(
        "bid",
        "Bid for turn order; it is paid at once",
        _during(Phase.AUCTION),
        ("amount", "In dollars"),
        _PAY,
    ),
    _command("pass", "Leave the auction, end your turn after $2, or finish Administration", _pass),
    _command(
        "take",
        "Take a parcel, a Ticket Book, a Development card or an Auction card",
        _during(*_TAKING),
        ("card", "The card or Book"),
        ("discard", "The card that a Void costs you"),
    ),
    _command(
        "build", "Build rails", partial(_working, Build), ("start", "Where from"), ("to", "Where to"), _PAY
    ),
    _command(
        "upgrade-link",
        "Upgrade a link of yours",
        partial(_working, UpgradeLink),
        ("link", "Which link"),
        _PAY,
    ),
    _command(
        "construct",
        "Construct a building on a parcel of yours",
        partial(_working, Construct),
        ("parcel", "Which parcel"),
        ("building", "Which building"),
        _PAY,
    ),
    _command(
        "upgrade-building",
        "Upgrade a building of yours",
        partial(_working, UpgradeBuilding),
        ("building", "Which building"),
        _PAY,
    ),
    _command(
        "deliver",
        "Move a passenger",
        partial(_working, Deliver),
        ("trip", "From where to where"),
        ("reward", "What to take at Commerce, or to buy at Leisure"),
        _PAY,
    ),
    _command("income", "Take $2 in place of an action", _income),
    _command(
        "admin",
        "Play or discard a card in Administration",
        _during(Phase.ADMINISTRATION),
        ("card", "Which card"),
        ("use", "What to do with it"),
        ("building", "Where a passenger goes"),
    ),
)
