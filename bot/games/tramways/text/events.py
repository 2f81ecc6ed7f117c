"""Events as sentences."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.tramways.model.events import Event, Verb
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import PLACES, change_in_words
from bot.i18n.formats import counted, listed

_SENTENCES = {
    Verb.TOOK: "{who} took **{card}**",
    Verb.TOOK_VOID: "{who} took the Void **{card}** and discarded {last_card}",
    Verb.OPENED: "{who} opened Book {number}",
    Verb.DEVELOPED: "{who} took a Development card",
    Verb.BID: "{who} bid **${number}**{using}",
    Verb.PASSED: "{who} passed, to go {place}",
    Verb.PLACED: "{who} got {place} place",
    Verb.LED: "{who} went to the front of the order",
    Verb.BUILT: "{who} laid {tiles} from **{start}**, open at {end}{using}",
    Verb.LINKED: "{who} linked **{start}** to **{end}**{using}",
    Verb.UPGRADED_LINK: "{who} upgraded the link from **{start}** to **{end}**{using}",
    Verb.CONSTRUCTED: "{who} constructed **{start}**{using}",
    Verb.UPGRADED: "{who} upgraded **{start}**{using}",
    Verb.DELIVERED: "{who} carried a passenger from **{start}** to **{end}**{using}",
    Verb.INCOME: "{who} took $2",
    Verb.STOPPED: "{who} took no further action",
    Verb.LAPSED: "{who} left the open link from {start} unworked, so it was removed",
    Verb.SUFFERED: "{who} ended the round on stress 21",
    Verb.ARRIVED: "🔔 The round ended, and {start} buildings got {passengers}",
    Verb.FILLED_HAND: "{who} chose a hand for the last round",
}


_ADMINISTRATION = (Verb.PLAYED, Verb.ADDED_PASSENGER, Verb.DISCARDED, Verb.FINISHED)


def describe(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """Administration is many small plays, so each player's are told in one sentence."""
    lines = []
    for administering, group in groupby(events, key=lambda event: event.verb in _ADMINISTRATION):
        run = list(group)
        if not administering:
            lines += _one_by_one(view, run, names)
            continue
        for seat in dict.fromkeys(event.seat or 0 for event in run):
            lines.append(f"{names[seat]} {_administration(view, [e for e in run if e.seat == seat])}.")
    return lines


def _administration(view: View, events: Sequence[Event]) -> str:
    def titles(*verbs: Verb) -> str:
        return listed([view.cards[event.cards[0]].title for event in events if event.verb in verbs])

    actions = {
        "played": titles(Verb.PLAYED, Verb.ADDED_PASSENGER),
        "added a passenger at": listed([place for event in events for place in event.places]),
        "discarded": titles(Verb.DISCARDED),
    }
    told = ", ".join(f"{verb} {what}" for verb, what in actions.items() if what) or "finished Administration"
    steps = [change for event in events for change in event.changes]
    net = change_in_words(steps[0].before, steps[-1].after) if steps else ""
    return f"{told}: {net}" if net else told


def _one_by_one(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines = []
    for event, following in zip(events, (*events[1:], None), strict=False):
        if _adds_nothing(event, following, events):
            continue
        others = [change for change in event.changes if change.seat != event.seat]
        own = [change_in_words(c.before, c.after) for c in event.changes if c.seat == event.seat]
        line = _sentence(view, event, "" if event.seat is None else names[event.seat])
        line += f": {own[0]}." if own and not _goes_without_saying(event) else "."
        lines.append(
            line + "".join(f" {names[c.seat]} got {change_in_words(c.before, c.after)}." for c in others)
        )
    return lines


def _sentence(view: View, event: Event, who: str) -> str:
    cards, places = [view.cards[card].title for card in event.cards] or [""], event.places or ("",)
    return _SENTENCES[event.verb].format(
        who=who,
        number=event.number,
        place=PLACES[(event.number - 1) % len(PLACES)],
        tiles=counted(event.number, "tile"),
        passengers=counted(event.number, "new passenger") if event.number else "no new passengers",
        card=cards[0],
        last_card=cards[-1],
        using=f" with {listed(cards)}" if event.cards else "",
        start=places[0],
        end=places[-1],
    )


def _goes_without_saying(event: Event) -> bool:
    return event.verb is Verb.INCOME or (event.verb is Verb.BID and not event.cards)


def _adds_nothing(event: Event, following: Event | None, events: Sequence[Event]) -> bool:
    """Small steps are left out once the same player's other steps tell the story."""
    if event.verb is Verb.OPENED:
        return following is not None
    if (
        event.verb is Verb.PLACED
        and following
        and following.verb is Verb.LED
        and following.seat == event.seat
    ):
        return True
    return event.verb is Verb.STOPPED and sum(e.seat == event.seat for e in events) > 1
