"""Administration: a card at a time, until the player finishes."""

from msgspec.structs import replace

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.acting import PASS
from bot.games.tramways.menus.asking import Choice, Overlay, ask, confirm, lines, place_choice
from bot.games.tramways.model.actions import Action, Administer, Pass, Use
from bot.games.tramways.model.cards import WORKER
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_face, card_line, change_in_words, icon_name, stress_warning


def administer(view: View) -> Composer[Action]:
    actor, discarded = view.actor, view.players[view.me.seat].discarded
    ways = {card: actions for card in view.me.hand if (actions := ways_to_play(actor, card, discarded))}
    choices: list[Choice[int | None]] = [
        Choice(
            card,
            view.cards[card].title,
            _uses(view, list(actions)),
            key=f"c{card}",
            names=naming.of_card(view.cards[card]),
        )
        for card, actions in sorted(ways.items(), key=lambda entry: not next(iter(entry[1])).slots)
    ]
    idle = not actor.tally.workers and view.round < ROUNDS and actor.payer.has(WORKER)
    question = lines(
        "**Play or discard cards, then finish.** Cards that you keep stay in your hand.",
        "-# Each further discard costs $1, and the card's Consequence."
        if discarded
        else "-# Your first discard costs only the card's Consequence, if it has one.",
        "⚠️ You have no worker, and workers do not come back by themselves." if idle else "",
    )
    finish: list[Choice[int | None]] = [Choice(None, "Finish", key=PASS, names=naming.FINISH)]
    card = yield from ask("card", question, choices, Overlay(played=()), finish)
    if card is None:
        return Pass()

    uses = [
        Choice(
            action,
            f"{_name(view, action)}: {change}" if change else _name(view, action),
            key="s" + "".join(map(str, action.slots)),
            names=naming.of_use([view.cards[card].icons[slot] for slot in action.slots]),
        )
        for action, after in ways[card].items()
        for change in [change_in_words(actor.tally, after.tallies[actor.seat])]
    ]
    overlay = Overlay(played=tuple(Use(card, slot) for slot in range(len(view.cards[card].icons))))
    action = yield from ask(
        "use", f"{card_line(view.cards[card])}\n**What do you do with it?**", uses, overlay
    )
    warning = stress_warning(actor.tally, ways[card][action].tallies[actor.seat])
    squares: list[int] = []
    for _ in action.squares:
        empty = [place_choice(at, actor.town, at) for at in actor.town.empty_buildings() if at not in squares]
        squares.append((yield from ask("building", "**Where does the passenger wait?**", empty)))
    if warning:
        yield confirm(warning, "Do it anyway")
    return replace(action, squares=tuple(squares))


def _name(view: View, action: Administer) -> str:
    icons = (
        ", then ".join(icon_name(view.cards[action.card].icons[slot]) for slot in action.slots) or "discard"
    )
    return icons[0].upper() + icons[1:]


def _uses(view: View, actions: list[Administer]) -> str:
    card = view.cards[actions[0].card]
    usable = dict.fromkeys(icon_name(card.icons[slot]) for action in actions for slot in action.slots)
    return f"Play for {' or '.join(usable)}" if usable else f"Discard · {card_face(card)}"[:100]
