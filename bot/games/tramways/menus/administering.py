"""Administration: a card at a time, until the player finishes."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.acting import PASS
from bot.games.tramways.menus.asking import Choice, Overlay, ask, ask_place, confirm, lines, place_choice
from bot.games.tramways.model.actions import Action, Administer, Pass, Use
from bot.games.tramways.model.cards import CALM, MONEY, PASSENGER, WORKER, Card
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Template, tr
from bot.i18n.formats import either

_LONGEST_LABEL = 45  # about what a phone shows of a list's line
_FIRST_ICONS = {
    WORKER: Template("Worker"),
    CALM: Template("Reduce stress"),
    PASSENGER: Template("Add passenger"),
    **dict.fromkeys(MONEY, Template("Take {money}")),
}


def administer(view: View) -> Composer[Action]:
    actor, discarded = view.actor, view.players[view.me.seat].discarded
    ways = {card: actions for card in view.me.hand if (actions := ways_to_play(actor, card, discarded))}
    choices = [
        Choice(
            card, terms.card_title(face), _uses(face, ways[card]), key=f"c{card}", names=naming.of_card(face)
        )
        for card in sorted(ways, key=lambda card: not next(iter(ways[card])).slots)
        for face in [view.cards[card]]
    ]
    idle = not actor.tally.workers and view.round < ROUNDS and actor.payer.has(WORKER)
    question = lines(
        tr("**Play or discard cards, then finish.** Cards that you keep stay in your hand."),
        "-# " + tr("Each further discard costs $1, and the card's Consequence.")
        if discarded
        else "-# " + tr("Your first discard costs only the card's Consequence, if it has one."),
        "⚠️ " + tr("You have no worker, and workers do not come back by themselves.") if idle else "",
    )
    finish = [Choice(None, tr("Finish"), key=PASS, names=naming.FINISH)]
    card = yield from ask("card", question, choices, Overlay(played=()), finish)
    if card is None:
        return Pass()

    face = view.cards[card]
    uses = [_use(face, way, actor.tally, after.tallies[actor.seat]) for way, after in ways[card].items()]
    overlay = Overlay(played=tuple(Use(card, slot) for slot in range(len(face.icons))))
    action = yield from ask(
        "use", lines(terms.card_line(face), tr("**What do you do with it?**")), uses, overlay
    )
    warning = terms.stress_warning(actor.tally, ways[card][action].tallies[actor.seat])
    squares: list[int] = []
    for _ in action.squares:
        empty = [place_choice(at, actor.town, at) for at in actor.town.empty_buildings() if at not in squares]
        question = tr("**Where does the passenger wait?**")
        squares.append((yield from ask_place(actor.town, "building", question, empty)))
    if warning:
        yield confirm(warning, tr("Do it anyway"))
    return replace(action, squares=tuple(squares))


def _use(card: Card, action: Administer, before: Tally, after: Tally) -> Choice[Administer]:
    used = [card.icons[slot] for slot in action.slots]
    label = _FIRST_ICONS[used[0]](money=terms.icon_name(used[0])) if used else tr("Discard")
    for icon in used[1:]:
        label = tr("{first}, then {icon}", first=label, icon=terms.icon_name(icon))
    says_it_all = len(used) == 1 and after == before.plus(cash=MONEY.get(used[0], 0))
    detail = None
    if not says_it_all and (change := terms.change_in_words(before, after)):
        if len(whole := tr("{use} (in all: {change})", use=label, change=change)) <= _LONGEST_LABEL:
            label = whole
        else:
            detail = tr("In all: {change}", change=change)
    key = "s" + "".join(map(str, action.slots))
    return Choice(action, label, detail, key=key, names=naming.of_use(used, after.cash - before.cash))


def _uses(card: Card, actions: Iterable[Administer]) -> str:
    discard = tr("Discard")
    usable = list(
        dict.fromkeys(terms.icon_name(card.icons[slot]) for action in actions for slot in action.slots)
    )
    return tr("Play for {icons}", icons=either(usable)) if usable else f"{discard} · {terms.card_face(card)}"
