"""Events as sentences."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.tramways.model.events import Change, Event, Verb
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed

# Without full stops, since what the event changed may follow.
_SENTENCES = {
    Verb.TOOK: Template("{who} took **{cards}**"),
    Verb.OPENED: Template("{who} opened Book {number}"),
    Verb.DEVELOPED: Template("{who} took a Development card"),
    Verb.BID: Template("{who} bid **${number}** with {cards}"),
    Verb.PASSED: Template("{who} passed, to go {ordinal}"),
    Verb.PLACED: Template("{who} got {ordinal} place"),
    Verb.LED: Template("{who} went to the front of the order"),
    Verb.BUILT: Template("{who} laid {tiles} from **{start}**, open at {end} with {cards}"),
    Verb.LINKED: Template("{who} linked **{start}** to **{end}** with {cards}"),
    Verb.UPGRADED_LINK: Template("{who} upgraded the link from **{start}** to **{end}** with {cards}"),
    Verb.CONSTRUCTED: Template("{who} constructed **{start}** with {cards}"),
    Verb.UPGRADED: Template("{who} upgraded **{start}** with {cards}"),
    Verb.DELIVERED: Template("{who} carried a passenger from **{start}** to **{end}** with {cards}"),
    Verb.INCOME: Template("{who} took $2"),
    Verb.STOPPED: Template("{who} took no further action"),
    Verb.LAPSED: Template("{who} left the open link from {start} unworked, so it was removed"),
    Verb.SUFFERED: Template("{who} ended the round on stress 21"),
    Verb.FILLED_HAND: Template("{who} chose a hand for the last round"),
}
# By whether the player played a card, added a passenger, and discarded.
_ADMINISTERED = {
    (False, False, False): Template("{who} finished Administration"),
    (False, False, True): Template("{who} discarded {discarded}"),
    (True, False, False): Template("{who} played {played}"),
    (True, False, True): Template("{who} played {played}, discarded {discarded}"),
    (True, True, False): Template("{who} played {played}, added a passenger at {at}"),
    (True, True, True): Template("{who} played {played}, added a passenger at {at}, discarded {discarded}"),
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
    sentence = _ADMINISTERED[bool(played), bool(at), bool(discarded)]
    steps = [change for event in events for change in event.changes]
    return _ended(sentence(who=who, played=played, at=at, discarded=discarded), steps)


def _line(view: View, event: Event, names: Sequence[str]) -> str:
    if event.seat is None:
        return "🔔 " + _arrival(terms.place_name(event.places[0]), event.number)
    goes_without_saying = event.verb is Verb.INCOME or (event.verb is Verb.BID and not event.cards)
    own = [change for change in event.changes if change.seat == event.seat and not goes_without_saying]
    others = [
        tr(
            "{who} got {change}.",
            who=names[change.seat],
            change=terms.change_in_words(change.before, change.after),
        )
        for change in event.changes
        if change.seat != event.seat
    ]
    return " ".join([_ended(_sentence(view, event, names[event.seat]), own), *others])


def _arrival(kind: str, passengers: int) -> str:
    some = ntr("{count} new passenger", "{count} new passengers", passengers)
    got = some if passengers else tr("no new passengers")
    return tr("The round ended, and {type} buildings got {passengers}.", type=kind, passengers=got)


def _sentence(view: View, event: Event, who: str) -> str:
    if event.verb is Verb.BID and not event.cards:
        return tr("{who} bid **${number}**", who=who, number=event.number)
    if event.verb is Verb.TOOK_VOID:
        void, card = (terms.card_title(view.cards[card]) for card in event.cards)
        return tr("{who} took the Void **{void}** and discarded {card}", who=who, void=void, card=card)
    return _SENTENCES[event.verb](
        who=who,
        number=event.number,
        ordinal=terms.ORDINALS[(event.number - 1) % len(terms.ORDINALS)](),
        tiles=terms.tile_count(event.number),
        cards=terms.card_titles(view.cards, event.cards),
        **dict(zip(("start", "end"), map(terms.place_name, event.places), strict=False)),
    )


def _ended(sentence: str, steps: Sequence[Change]) -> str:
    """With the net change, if there is any."""
    net = terms.change_in_words(steps[0].before, steps[-1].after) if steps else ""
    return tr("{event}: {change}.", event=sentence, change=net) if net else tr("{event}.", event=sentence)


def _adds_nothing(event: Event, following: Event | None, events: Sequence[Event]) -> bool:
    """Small steps are left out once the same player's other steps tell the story."""
    if event.verb is Verb.OPENED:
        return following is not None
    if event.verb is Verb.PLACED and following:
        return (following.verb, following.seat) == (Verb.LED, event.seat)
    return event.verb is Verb.STOPPED and sum(e.seat == event.seat for e in events) > 1
