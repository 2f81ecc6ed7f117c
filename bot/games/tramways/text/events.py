"""Events as sentences."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.tramways.model.events import Change, Event, Verb
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Deed, ntr, tr
from bot.i18n.formats import listed

# Each alone, and with what the event changed for its player.
_SENTENCES = {
    Verb.TOOK: (Deed("{who} took **{cards}**."), Deed("{who} took **{cards}**: {change}.")),
    Verb.TOOK_VOID: (
        Deed("{who} took the Void **{void}** and discarded {card}."),
        Deed("{who} took the Void **{void}** and discarded {card}: {change}."),
    ),
    Verb.OPENED: (Deed("{who} opened Book {number}."), Deed("{who} opened Book {number}: {change}.")),
    Verb.DEVELOPED: (
        Deed("{who} took a Development card."),
        Deed("{who} took a Development card: {change}."),
    ),
    Verb.BID: (
        Deed("{who} bid **${number}** with {cards}."),
        Deed("{who} bid **${number}** with {cards}: {change}."),
    ),
    Verb.PASSED: (
        Deed("{who} passed, to go {ordinal}."),
        Deed("{who} passed, to go {ordinal}: {change}."),
    ),
    Verb.PLACED: (Deed("{who} got {ordinal} place."), Deed("{who} got {ordinal} place: {change}.")),
    Verb.LED: (
        Deed("{who} went to the front of the order."),
        Deed("{who} went to the front of the order: {change}."),
    ),
    Verb.BUILT: (
        Deed("{who} laid {tiles} from **{start}**, open at {end} with {cards}."),
        Deed("{who} laid {tiles} from **{start}**, open at {end} with {cards}: {change}."),
    ),
    Verb.LINKED: (
        Deed("{who} linked **{start}** to **{end}** with {cards}."),
        Deed("{who} linked **{start}** to **{end}** with {cards}: {change}."),
    ),
    Verb.UPGRADED_LINK: (
        Deed("{who} upgraded the link from **{start}** to **{end}** with {cards}."),
        Deed("{who} upgraded the link from **{start}** to **{end}** with {cards}: {change}."),
    ),
    Verb.CONSTRUCTED: (
        Deed("{who} constructed **{start}** with {cards}."),
        Deed("{who} constructed **{start}** with {cards}: {change}."),
    ),
    Verb.UPGRADED: (
        Deed("{who} upgraded **{start}** with {cards}."),
        Deed("{who} upgraded **{start}** with {cards}: {change}."),
    ),
    Verb.DELIVERED: (
        Deed("{who} carried a passenger from **{start}** to **{end}** with {cards}."),
        Deed("{who} carried a passenger from **{start}** to **{end}** with {cards}: {change}."),
    ),
    Verb.STOPPED: (
        Deed("{who} took no further action."),
        Deed("{who} took no further action: {change}."),
    ),
    Verb.LAPSED: (
        Deed("{who} left the open link from {start} unworked, so it was removed."),
        Deed("{who} left the open link from {start} unworked, so it was removed: {change}."),
    ),
    Verb.SUFFERED: (
        Deed("{who} ended the round on stress 21."),
        Deed("{who} ended the round on stress 21: {change}."),
    ),
    Verb.FILLED_HAND: (
        Deed("{who} chose a hand for the last round."),
        Deed("{who} chose a hand for the last round: {change}."),
    ),
}
# By whether the player played a card, added a passenger, and discarded.
_ADMINISTERED = {
    (False, False, False): (
        Deed("{who} finished Administration."),
        Deed("{who} finished Administration: {change}."),
    ),
    (False, False, True): (
        Deed("{who} discarded {discarded}."),
        Deed("{who} discarded {discarded}: {change}."),
    ),
    (True, False, False): (Deed("{who} played {played}."), Deed("{who} played {played}: {change}.")),
    (True, False, True): (
        Deed("{who} played {played}, discarded {discarded}."),
        Deed("{who} played {played}, discarded {discarded}: {change}."),
    ),
    (True, True, False): (
        Deed("{who} played {played}, added a passenger at {at}."),
        Deed("{who} played {played}, added a passenger at {at}: {change}."),
    ),
    (True, True, True): (
        Deed("{who} played {played}, added a passenger at {at}, discarded {discarded}."),
        Deed("{who} played {played}, added a passenger at {at}, discarded {discarded}: {change}."),
    ),
}
_ADMINISTRATION = (Verb.PLAYED, Verb.ADDED_PASSENGER, Verb.DISCARDED, Verb.FINISHED)


def describe(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """Administration is many small plays, so each player's are told in one sentence."""
    lines = []
    for administering, group in groupby(events, key=lambda event: event.verb in _ADMINISTRATION):
        run = list(group)
        if not administering:
            following = zip(run, (*run[1:], None), strict=True)
            lines += [
                _line(view, event, names) for event, then in following if not _adds_nothing(event, then, run)
            ]
            continue
        for seat in dict.fromkeys(event.seat or 0 for event in run):
            lines.append(_administration(view, [event for event in run if event.seat == seat], names[seat]))
    return lines


def _administration(view: View, events: Sequence[Event], who: str) -> str:
    def titles(*verbs: Verb) -> str:
        return terms.card_titles(view.cards, [event.cards[0] for event in events if event.verb in verbs])

    played, discarded = titles(Verb.PLAYED, Verb.ADDED_PASSENGER), titles(Verb.DISCARDED)
    at = listed([terms.place_name(place) for event in events for place in event.places])
    net = _net([change for event in events for change in event.changes])
    sentence = _ADMINISTERED[bool(played), bool(at), bool(discarded)][bool(net)]
    return sentence(who=who, played=played, at=at, discarded=discarded, change=net)


def _line(view: View, event: Event, names: Sequence[str]) -> str:
    if event.seat is None:
        return "🔔 " + _arrival(terms.place_name(event.places[0]), event.number)
    others = [
        Deed("{who} got {change}.")(
            who=names[change.seat],
            change=terms.change_in_words(change.before, change.after),
        )
        for change in event.changes
        if change.seat != event.seat
    ]
    return " ".join([_sentence(view, event, names[event.seat]), *others])


def _arrival(kind: str, passengers: int) -> str:
    if not passengers:
        return tr("The round ended, and {type} buildings got no new passengers.", type=kind)
    return ntr(
        "The round ended, and {type} buildings got {count} new passenger.",
        "The round ended, and {type} buildings got {count} new passengers.",
        passengers,
        type=kind,
    )


def _sentence(view: View, event: Event, who: str) -> str:
    if event.verb is Verb.INCOME:
        return Deed("{who} took $2.")(who=who)
    if event.verb is Verb.BID and not event.cards:
        return Deed("{who} bid **${number}**.")(who=who, number=event.number)
    net = _net([change for change in event.changes if change.seat == event.seat])
    sentence = _SENTENCES[event.verb][bool(net)]
    if event.verb is Verb.TOOK_VOID:
        void, card = (terms.card_title(view.cards[card]) for card in event.cards)
        return sentence(who=who, void=void, card=card, change=net)
    return sentence(
        change=net,
        who=who,
        number=event.number,
        ordinal=terms.ORDINALS[(event.number - 1) % len(terms.ORDINALS)](),
        tiles=terms.tile_count(event.number),
        cards=terms.card_titles(view.cards, event.cards),
        **dict(zip(("start", "end"), map(terms.place_name, event.places), strict=False)),
    )


def _net(steps: Sequence[Change]) -> str:
    return terms.change_in_words(steps[0].before, steps[-1].after) if steps else ""


def _adds_nothing(event: Event, following: Event | None, events: Sequence[Event]) -> bool:
    """Small steps are left out once the same player's other steps tell the story."""
    if event.verb is Verb.OPENED:
        return following is not None
    if event.verb is Verb.PLACED and following:
        return (following.verb, following.seat) == (Verb.LED, event.seat)
    return event.verb is Verb.STOPPED and sum(e.seat == event.seat for e in events) > 1
