"""What a menu or a plan says is compared with what the engine then does, over seeded games."""

import re
from collections import Counter
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.menus import Menu, follow, wander
from bot.games.tramways import menus, rules
from bot.games.tramways import text as presenter
from bot.games.tramways.menus.planning import coming
from bot.games.tramways.model.actions import Bid, Build, Construct, Deliver, Income, Pass, UpgradeLink
from bot.games.tramways.model.events import Verb
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.text.terms import card_title, place_name, square_name
from tests.games.tramways.positions import set_tally
from tests.games.walks import NAMES, copied, walk

PLACES = ("first", "second", "third", "fourth", "fifth")


def plain(text):
    return (text or "").replace("\N{NO-BREAK SPACE}", " ").replace("−", "-").replace("**", "")


def found(pattern, text, otherwise=""):
    match = re.search(pattern, plain(text))
    return match[1] if match else otherwise


def stated(text):
    """The HP, cash, workers and new stress of a change in words."""
    return (
        int(found(r"([+-]\d+) HP", text, 0)),
        int(found(r"([+-]\$\d+)", text, "0").replace("$", "")),
        int(found(r"([+-]\d+) worker", text, 0)),
        found(r"stress \d+→(\d+)", text),
    )


def change(before, after):
    stress = str(after.stress) if after.stress != before.stress else ""
    return after.hp - before.hp, after.cash - before.cash, after.workers - before.workers, stress


def played(state, seat, action):
    """The events of an action, and the tallies after it alone, before any step that the engine adds."""
    events = rules.apply(after := copied(state), seat, action)
    tallies = list(state.position.tallies)
    for each in events[0].changes:
        tallies[each.seat] = each.after
    return after, events, tallies


def points(state, seat, action):
    after, _, tallies = played(state, seat, action)
    return after.position.with_tally(seat, tallies[seat]).score(seat) - state.position.score(seat)


def finish_auction(state, seat, action):
    """The events until the auction closes, if nobody bids after this."""
    state = copied(state)
    events = rules.apply(state, seat, action)
    while not any(event.verb is Verb.LED for event in events):
        events += rules.apply(state, state.to_act[0], Pass())
    return events


def place_in(events, seat):
    return next(e.number for e in events if e.seat == seat and e.verb in (Verb.PLACED, Verb.PASSED)) - 1


def first_free(state):
    return state.places.index(None)


def confirmed(view, picks):
    """The action, with the first choice in each menu that is left."""
    while isinstance(outcome := follow(menus.compose(view), picks), Menu):
        picks = [*picks, outcome.options[0].key]
    return outcome


def positions(seats, number):
    """Real positions, then the same with little cash and any stress."""
    chance, level = Random(number), GAMES["tramways"].opponents["easy"]

    def choose(view, chance):
        return level(view, chance) if chance.random() < 0.6 else wander(menus.compose(view), chance)

    for state, seat, _ in walk("tramways", seats, number, choose):
        if state.phase in (Phase.AUCTION, *ACTION_PHASES) and not state.developing:
            yield state, seat
            poor = copied(state)
            set_tally(poor, seat, cash=chance.randrange(3), step=chance.randrange(7))
            yield poor, seat


def check_bids(state, seat, menu, picks, seen):
    assert (
        found(r"Passing puts you (\w+)", menu.question)
        == PLACES[place_in(finish_auction(state, seat, Pass()), seat)]
    )
    view = rules.view(state, seat)
    for option in [option for option in menu.options if option.label != "Pass"][:5]:
        place = place_in(finish_auction(state, seat, confirmed(view, [option.key])), seat)
        assert (place == first_free(state)) == ("does not lead" not in plain(option.detail))
        assert place == first_free(state) or option not in menu.groups[0].options
        seen["tie"] += "a tie" in plain(option.detail)


def check_trips(state, seat, menu, picks, seen):
    view, scores = rules.view(state, seat), []
    for option in menu.groups[0].options:
        action = confirmed(view, [*picks, option.key])
        tallies = played(state, seat, action)[2]
        changes = list(map(change, state.position.tallies, tallies))
        assert stated(found("You ([^·]*)", option.detail)) == changes.pop(seat)
        assert stated(found("Rivals ([^·]*)", option.detail))[:2] == tuple(
            sum(each[part] for each in changes) for part in (0, 1)
        )
        scores.append(points(state, seat, action))
        assert int(found(r"Score (\S+)", option.detail)) == scores[-1]
        assert len(option.detail) <= 100
    assert scores == sorted(scores, reverse=True)


def check_confirmation(state, seat, menu, picks, seen):
    view, text = rules.view(state, seat), plain(menu.wording(NAMES, picture=True))
    action, before = confirmed(view, picks), state.position.tallies[seat]
    after, events, tallies = played(state, seat, action)
    seen[type(action).__name__] += 1
    assert stated(found("In all: (.*)", text)) == change(before, tallies[seat])
    assert int(found(r"Your score: ([+-]\d+)", text, 0)) == points(state, seat, action)
    parts = [int(part) for part in re.findall(r"([+-]\d+) for (?:HP|links|cash|stress)", text)]
    assert sum(parts or [tallies[seat].hp - before.hp]) == points(state, seat, action)
    assert (
        f"leaves you {tallies[seat].hp} HP · ${tallies[seat].cash} · stress {tallies[seat].stress} " in text
    )
    assert ("Your stress reaches 21" in text) == (tallies[seat].stress == 21 > before.stress)
    rivals = [(NAMES[c.seat], change(c.before, c.after)) for c in events[0].changes if c.seat != seat]
    gains = re.findall(rf"^({'|'.join(NAMES)}) gets (.*)", text, re.MULTILINE)
    assert [(name, stated(gain)) for name, gain in gains] == rivals
    for option in menu.groups[1].options:
        if option.detail:
            other = played(state, seat, confirmed(view, [*picks, option.key]))[2][seat]
            assert stated(option.detail) == change(before, other)
            seen["alternative"] += 1
    if state.phase is Phase.SECOND_PASS:
        check_lapses(text, seat, after, events, seen)
    if check := BY_ACTION.get(type(action)):
        check(state, seat, action, text, seen)


def check_lapses(text, seat, after, events, seen):
    town = after.position.town
    if after.developing and after.queue.count(seat) > 1:
        doomed = []
    elif after.phase is Phase.SECOND_PASS and (after.developing or seat not in after.queue):
        links = [town.links[number] for number in town.links_of(seat, complete=False)]
        doomed = [square_name(town, link.path[0]) for link in links if not link.worked]
    else:
        doomed = [
            place_name(event.places[0]) for event in events if (event.verb, event.seat) == (Verb.LAPSED, seat)
        ]
    assert re.findall(r"so your open link from (.*) is removed", text) == doomed
    seen["lapse"] += len(doomed)


def check_bid(state, seat, action, text, seen):
    events = finish_auction(state, seat, action)
    assert found(r"you go (\w+)", text) == PLACES[place := place_in(events, seat)]
    assert ("for nothing" in text) == (place == place_in(finish_auction(state, seat, Pass()), seat))
    (led,) = next(event for event in events if event.verb is Verb.LED).changes
    stress = change(led.before, led.after) if led.seat == seat else stated("")
    assert stated(found("Going first adds to that when the auction ends: (.*)", text)) == stress
    assert ("takes your stress to 21" in text) == (stress[3] == "21")


def check_fares(state, seat, action, text, seen):
    tallies, town = played(state, seat, action)[2], state.position.town
    gains = [after.cash - before.cash for before, after in zip(state.position.tallies, tallies, strict=True)]
    earned, spent, unpaid = (
        int(found(rf"{words} \$(\d+)", text, 0)) for words in ("you", "rivals", "way, so")
    )
    assert spent == sum(gains) - gains[seat]
    assert earned + spent + unpaid == sum(town.links[number].fare for number in action.links)
    cards = [state.edition.cards[card] for card in {use.card for use in action.payment}]
    if not action.happiness:
        reward = 5 if re.search(r"to Commerce \w+\.", text) and not action.development else 0
        assert gains[seat] == earned - spent + reward - sum(card.fee for card in cards)
    if re.search(r"to Industry \w+\.", text):
        assert ("gives you none" in text) == (tallies[seat].workers == state.position.tallies[seat].workers)
    seen["unpaid"] += bool(unpaid)


def check_link(state, seat, action, text, seen):
    after = played(state, seat, action)[0].position.town
    gained = len(after.links_of(seat, complete=True)) - len(state.position.town.links_of(seat, complete=True))
    assert int(found(r"It scores (\d+) at the end", text, 0)) == 3 * gained
    assert ("stays open" in text) == (not gained)


def check_fare(state, seat, action, text, seen):
    link, after = state.position.town.links[action.link], played(state, seat, action)[0].position.town
    (upgraded,) = (each for each in after.links if each.path == link.path)
    travelled = any(after.links[n] == upgraded for ways in after.ways.values() for n, _ in ways)
    assert (f"from ${link.fare} to ${upgraded.fare}." if travelled else "earns no fare") in text


def check_building(state, seat, action, text, seen):
    after, limit = played(state, seat, action)[0].position, state.position.hand_limit(seat)
    assert int(found(r"hand limit rises to (\d+)", text, limit)) == after.hand_limit(seat)
    assert ("hand limit" in text) == (after.hand_limit(seat) > limit)
    squares = Counter(after.town.location.values())[after.town.location[action.square]]
    assert ("becomes one location" in text) == (squares > 1)


BY_ACTION = {
    Bid: check_bid,
    Deliver: check_fares,
    Build: check_link,
    UpgradeLink: check_fare,
    Construct: check_building,
}
BY_TOPIC = {"amount": check_bids, "trip": check_trips, "pay": check_confirmation}


def test_each_preview_is_what_then_happens():
    seen, chance = Counter(), Random(0)
    for seats, number in [(2, 0), (2, 1), (3, 2), (4, 3)]:
        for state, seat in positions(seats, number):
            view, picks = rules.view(state, seat), []
            while isinstance(menu := follow(menus.compose(view), picks), Menu):
                if check := BY_TOPIC.get(menu.topic):
                    check(state, seat, menu, picks, seen)
                picks.append(chance.choice(menu.options).key)
            if menu in (Income(), Pass()) and state.phase is Phase.SECOND_PASS:
                last = follow(menus.compose(view), picks[:-1])
                check_lapses(plain(last.question), seat, *played(state, seat, menu)[:2], seen)
    kinds = {
        "tie",
        "alternative",
        "lapse",
        "unpaid",
        "UpgradeBuilding",
        *(action.__name__ for action in BY_ACTION),
    }
    assert set(+seen) == kinds


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_each_plan_does_what_it_says_and_says_what_it_did(seats):
    chance, plans, verbs = Random(seats), {}, set()
    for state, seat, _ in walk("tramways", seats, seats):
        for idle in set(range(seats)) - set(state.to_act):
            if coming(view := rules.view(state, idle)):
                plans[idle] = wander(menus.compose_plan(view), chance)
        view, plan = rules.view(state, seat), plans.get(seat, ())
        followed = rules.follow_plan(view, plan)
        if followed.action is None:
            continue
        words, event = (
            "\n".join(presenter.plan_in_words(view, plan)),
            played(state, seat, followed.action)[1][0],
        )
        verbs.add(event.verb)
        (report,) = (presenter.report_in_words(view, each) for each in followed.reports)
        if event.verb is Verb.BID:
            assert place_in(finish_auction(state, seat, followed.action), seat) == first_free(state)
            assert event.number <= int(found(r"up to \$(\d+)", words))
            assert report == f"Your plan bid ${event.number}."
        elif event.verb is Verb.TOOK:
            wanted = [card for order in plan for card in order.cards if card in state.showing]
            assert event.cards == (wanted[0],)
            assert report == f"Your plan took {card_title(view.cards[wanted[0]])}."
        else:
            assert REPORTS[event.verb] in report
    assert verbs >= {Verb.BID, Verb.INCOME, Verb.FINISHED}


REPORTS = {
    Verb.PASSED: "passed in the auction",
    Verb.INCOME: "took $2",
    Verb.STOPPED: "ended your turn",
    Verb.FINISHED: "did nothing in Administration",
}
