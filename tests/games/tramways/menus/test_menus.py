"""What the menus and plans say in the cases that random games seldom reach."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.games.menus import Menu, follow
from bot.games.tramways import menus, rules
from bot.games.tramways import text as presenter
from bot.games.tramways.menus.planning import coming
from bot.games.tramways.model.actions import (
    Bid,
    Build,
    Construct,
    Deliver,
    Pass,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.cards import UPGRADE_LINK
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.plans import Order
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.rules.payments import Need, cards_in
from bot.games.tramways.text.position import score_change
from bot.games.tramways.text.refusals import OBSTACLES
from bot.games.tramways.text.terms import card_title
from tests.games.tramways.positions import add_card, arranged, at, lay, links, play, set_tally, tally
from tests.games.walks import new_game


def reach(state, *labels, compose=menus.compose, seat=0):
    """The menu or action after the first option that has each of these in its label."""
    view, picks = rules.view(state, seat), []
    for label in labels:
        picks.append(next(o.key for o in follow(compose(view), picks).options if label in o.label))
    return follow(compose(view), picks)


def text(shown):
    return (shown.question if isinstance(shown, Menu) else shown).replace("\N{NO-BREAK SPACE}", " ")


def set_building(state, coordinate, **values):
    town, square = state.position.town, at(state, coordinate)
    buildings = town.buildings | {square: replace(town.buildings[square], **values)}
    state.position = replace(state.position, town=replace(town, buildings=buildings))


def outbid(cash=9):
    """Seat 0 bid $1, and seat 1 has answered with $2."""
    state = arranged(phase=Phase.AUCTION)
    set_tally(state, cash=cash + 1)
    play(state, Bid(1))
    play(state, Bid(2))
    return state


def test_the_first_bids_lead_and_a_tie_says_that_it_loses():
    state = outbid()
    assert [option.label for option in reach(state).groups[0].options] == [
        "Bid $3",
        "Bid $4",
        "Bid $5",
        "Pass",
    ]
    tie = text(reach(state, "Bid $2"))
    assert "does not lead" in tie
    assert "you go second" in tie
    assert "Going first" not in tie


def test_going_first_counts_the_stress_of_the_payment():
    state = arranged(". .", ["$3 !stress"], phase=Phase.AUCTION)
    set_tally(state, cash=0, step=4)
    assert "takes your stress to 21" in text(reach(state, "Bid $3"))


@pytest.mark.parametrize(
    ("budget", "cash", "action", "report"),
    [
        (3, 9, Bid(3), "bid $3"),
        (2, 9, Pass(), "it took $3 to lead, and it had $2 left"),
        (9, 2, Pass(), "it took $3 to lead, and you had $2 in cash"),
    ],
)
def test_a_plan_outbids_or_passes_and_never_ties(budget, cash, action, report):
    followed = rules.follow_plan(view := rules.view(outbid(cash), 0), (Order(1, Phase.AUCTION, budget),))
    assert followed.action == action
    assert report in presenter.report_in_words(view, followed.reports[0])


def test_a_plan_is_offered_no_budget_with_which_it_could_never_bid():
    state = arranged(seats=3, phase=Phase.AUCTION)
    set_tally(state, 2, cash=4)
    play(state, Bid(2))
    budgets = reach(state, "Bid or pass", compose=menus.compose_plan, seat=2)
    assert [option.label for option in budgets.options] == [
        "Up to $3 in all",
        "Up to $4 in all",
        "Nothing: pass",
    ]


def test_cards_cannot_be_ranked_by_whoever_gets_the_last_one_nor_when_all_are_voids():
    state = arranged(seats=3, phase=Phase.CARDS)
    state.showing = [add_card(state, face) for face in ("R", "C", "$1 void")]

    def may_rank(seat):
        return any(order.phase is Phase.CARDS for order in coming(rules.view(state, seat)))

    assert [may_rank(1), may_rank(2)] == [True, False]
    void = card_title(state.edition.cards[state.showing[2]])
    after_a_void = reach(state, "Rank", void, compose=menus.compose_plan, seat=1)
    assert not any("Otherwise" in option.label for option in after_a_void.options)
    state.showing = state.showing[2:] * 3
    assert not may_rank(1)


def test_a_plan_does_not_give_up_a_card_to_a_void():
    state = arranged(phase=Phase.CARDS)
    state.showing = [add_card(state, face) for face in ("$1 void", "R")]
    view, plan = rules.view(state, 0), (Order(1, Phase.CARDS, cards=tuple(state.showing)),)
    assert rules.follow_plan(view, plan).action is None
    assert "you are asked" in presenter.plan_in_words(view, plan)[1]


def test_a_void_costs_nothing_to_an_empty_hand():
    state = arranged(phase=Phase.CARDS)
    state.showing = [add_card(state, face) for face in ("$1 void", "R")]
    assert "discard" in text(reach(state))
    state.players[0].hand = []
    assert "discard" not in text(reach(state))


@pytest.mark.parametrize(
    ("drawing", "laid", "claim", "left", "points"),
    [
        ("R A1 C", "q1 r1 s1", "is destroyed", [], "−2"),
        (
            "R A1 . C",
            "q1 r1 s1 t1",
            "is shortened, to run from Leisure r1 to Commerce t1",
            ["r1 s1 t1"],
            "+1",
        ),
        ("R . A1 . C", "q1 r1 s1 t1 u1", "is cut into 2 links", ["q1 r1 s1", "s1 t1 u1"], "+4"),
        ("R A1 . .", "q1 r1 s1 t1", "from Leisure r1 to an open end at t1", ["r1 s1 t1"], "+1"),
    ],
)
def test_construct_says_what_becomes_of_a_link(drawing, laid, claim, left, points):
    state, picks = arranged(drawing, ["construct", "A1"]), ("Construct", "A1", "Leisure")
    lay(state, laid)
    assert claim in text(reach(state, *picks))
    assert f"**Your score**: {points}." in text(reach(state, *picks))
    play(state, reach(state, *picks, "Confirm"))
    assert links(state) == left


def test_construct_tells_of_a_merger_that_closes_a_link():
    state = arranged("L A1 / . .", ["construct", "A1"])
    lay(state, "q1 q2 r2 r1")
    shown = text(reach(state, "Construct", "A1", "Leisure"))
    assert "The building becomes one location with Leisure q1" in shown
    assert "No passenger can then travel from Leisure q1 to Leisure r1" in shown


def test_rails_from_another_square_of_the_listed_building_say_so():
    state = arranged("R ~ ~ / R . C", ["R", "rail1"])
    shown = text(reach(state, "Build rails", "Residence q1", "Commerce s2"))
    assert "Link Residence q2 to Commerce s2" in shown
    assert "Residence q2 is one location with Residence q1" in shown
    assert "one location" not in text(reach(state, "Build rails", "Commerce s2", "Residence q2"))


def test_an_industry_does_not_promise_a_hand_limit_above_nine():
    state, picks = arranged("I ~ I ~ A1", ["construct", "A1"]), ("Construct", "A1", "Industry")
    set_building(state, "q1", owner=0)
    assert "hand limit rises to 9" in text(reach(state, *picks))
    set_building(state, "s1", owner=0)
    assert "hand limit" not in text(reach(state, *picks))


def test_a_trip_short_of_cash_shows_only_the_fares_that_are_paid():
    state = arranged("C . . . L . . R", ["R", "L"])
    lay(state, "q1 r1 s1 t1 u1", owner=1)
    lay(state, "u1 v1 w1 x1")
    set_tally(state, cash=1)
    trip = "Commerce q1 to Residence x1"
    (option,) = (option for option in reach(state, "Deliver").options if trip in option.label)
    assert text(option.detail) == "Score +1 · You +1 HP, −$1 · Rivals +1 HP, +$1"
    shown = text(reach(state, "Deliver", trip))
    assert "You pay rivals $1 in fares." in shown
    assert "$4 in fares is never paid" in shown
    assert "the Residence does not lower it" in shown
    assert "earn" not in shown


def test_trips_are_ranked_with_their_destinations():
    state = arranged("C . . . L . R", ["R", "C", "$1"])
    lay(state, "q1 r1 s1 t1 u1")
    lay(state, "u1 v1 w1")
    set_tally(state, step=4)
    labels = [option.label for option in reach(state, "Deliver").groups[0].options]
    assert [label.split()[-2] for label in labels] == ["Residence", "Residence", "Commerce", "Commerce"]


def test_commerce_offers_no_card_when_none_is_left():
    state = arranged("R . C", ["C", "$1"], books=[[], []])
    lay(state, "q1 r1 s1")
    assert "card" not in reach(state, "Deliver").options[0].detail


def test_a_link_lapses_with_a_warning_when_the_first_action_leaves_no_second():
    state = arranged("R . . / A1 ~ ~", ["construct A1"])
    state.players[0].hand.pop()
    state.position = replace(state.position, supply=(add_card(state, "L"),))
    set_tally(state, workers=0)
    lay(state, "q1 r1 s1", worked=False)
    assert "open link from Residence q1 is removed" in text(reach(state, "Construct", "A1", "A · "))


@pytest.mark.parametrize(
    ("kind", "hand", "reason"),
    [
        (UpgradeBuilding, ["upgrade C"], "All your buildings are upgraded"),
        (UpgradeLink, ["R"], "no upgrade link icon"),
        (UpgradeLink, ["link L"], "no icon for an end"),
        (UpgradeLink, ["link R !$1"], "too little cash"),
        (Construct, ["construct R"], "no icon for a parcel"),
        (Deliver, ["L"], "no icon for a place"),
        (Deliver, ["C void"], "no card with a strip"),
        (Deliver, ["C !$1"], "too little cash"),
        (Build, ["rail1 !$1"], "too little cash"),
        (Build, ["rail3"], "No route fits"),
    ],
)
def test_the_reason_against_an_action_is_the_real_one(kind, hand, reason):
    state = arranged("R . C", hand)
    state.players[0].hand.pop()
    lay(state, "q1 r1 s1")
    set_building(state, "s1", owner=0, upgraded=True)
    set_tally(state, cash=0)
    if kind is Build:
        town = state.position.town
        state.position = replace(state.position, town=replace(town, terrain=town.terrain.replace(".", "~")))
    assert reason in OBSTACLES[legality.obstacle(actor_at(state, 0), kind)]()


def test_a_passenger_on_a_closed_loop_is_not_said_to_lack_a_link():
    state = arranged("L L / . .", ["L", "$1"])
    lay(state, "q1 q2 r2 r1")
    assert legality.obstacle(actor_at(state, 0), Deliver) == "only-closed-loops"


def test_the_recommended_payment_keeps_a_worker_card_and_a_dollar_where_that_costs_no_more():
    needs = [Need(money=amount) for amount in (1, 2, 3, 4)]
    needs += [Need(((icon,),), rails) for icon, rails in product("RCIL", (1, 2, 3, 4))]
    needs += [Need((("strip",), (icon,))) for icon in "RCIL"]
    spared = 0
    for number, cash, need in product(range(12), (1, 3), needs):
        set_tally(state := new_game("tramways", 2, number), cash=cash)
        payer = actor_at(state, 0).payer
        if not payer.can_pay(need):
            continue
        workers = {card for card in payer.hand if "worker" in payer.cards[card].icons}
        best = payer.recommendations(need)[0]
        paid = payer.charged(need, best)
        spared += best != payer.suggestions(need)[0]
        for other in payer.payments(need):
            after = payer.charged(need, other)
            if after.step <= paid.step and after.hp >= paid.hp and after.cash >= paid.cash:
                if workers - set(cards_in(other)):
                    assert workers - set(cards_in(best))
                if after.cash and not paid.cash:
                    assert workers <= set(cards_in(other))
    assert spared > 20


def test_a_bid_of_all_the_cash_is_paid_with_an_icon_if_there_is_one():
    state = arranged(". .", ["$1 R C link"], phase=Phase.AUCTION)
    play(state, reach(state, "Bid $3", "Confirm"))
    assert tally(state).cash == 1


@pytest.mark.parametrize("consequence", ["$1", "$2", "hp", "stress"])
def test_the_recommended_payment_suffers_no_consequence_that_more_cards_avoid(consequence):
    state = arranged(
        "R . . . C", ["A1 R rail2 link", f"rail3 void !{consequence}", "C2 I rail1 link", "$3 C link"]
    )
    before = tally(state)
    play(state, reach(state, "Build", "Residence", "Commerce", "Confirm"))
    assert tally(state) == before.plus(workers=-1)


def test_a_score_with_one_part_is_said_once():
    before = (state := arranged()).position
    set_tally(state, cash=tally(state).cash + 10)
    assert score_change(before, state.position, 0) == "**Your score**: +1 for cash."


def test_a_score_that_is_not_the_hp_gained_gives_its_parts():
    lay(state := arranged("R A1 C", ["construct", "A1"]), "q1 r1 s1")
    assert "−2. That is +1 for HP and −3 for links." in text(reach(state, "Construct", "A1", "Leisure"))


def test_the_stress_of_going_first_comes_after_what_the_bid_leaves():
    shown = text(reach(arranged(phase=Phase.AUCTION), "Bid $1"))
    assert shown.index("That leaves you 0 HP · $2 · stress 1") < shown.index("auction ends: stress 1→2")


def test_a_use_in_administration_gives_its_whole_change_where_that_is_news():
    state = arranged(". .", ["$1", "$3 !$1"], phase=Phase.ADMINISTRATION)
    titles = [card_title(state.edition.cards[card]) for card in state.players[0].hand[:2]]
    assert [[text(option.label) for option in reach(state, title).options] for title in titles] == [
        ["Take $1", "Discard"],
        ["Take $3 (in all: +$2)", "Discard (in all: −$1)"],
    ]


def test_a_delivery_for_a_card_warns_of_a_lapse_if_the_hand_has_no_second_action():
    state, picks = arranged("R . C / . . ~", ["C", "$1"]), ("Deliver", "Commerce", "Development")
    lay(state, "q1 r1 s1")
    lay(state, "q1 q2 r2", worked=False)
    assert "removed" not in text(reach(state, *picks))
    state.players[0].hand.pop()
    assert "lets you work on it, your open link from Residence q1 is removed" in text(reach(state, *picks))


def test_without_the_picture_a_confirmation_tells_the_way_of_the_rails():
    state = arranged("R . ~ / ~ . C", ["rail2", "C"])
    menu = follow(menus.compose(rules.view(state, 0)), ["b", f"s{at(state, 'q1')}", f"s{at(state, 's2')}"])
    assert "The rails run over r1, r2 to Commerce s2." in menu.wording("AB", picture=False)
    assert "r1" not in menu.wording("AB", picture=True)


def test_without_the_picture_a_confirmation_tells_the_stops_of_a_trip():
    state = arranged("R . C . I", ["rail1", "I"])
    lay(state, "q1 r1 s1")
    lay(state, "s1 t1 u1")
    menu = reach(state, "Deliver", "Residence q1 to Industry")
    assert "The passenger goes by way of Commerce s1." in menu.wording("AB", picture=False)


@pytest.mark.parametrize("way", [("Upgrade link",), ("Deliver", "Go link by link", "Residence q2")])
def test_links_between_the_same_places_are_told_apart_by_their_squares(way):
    state = arranged(". . . / R ~ I / . . .", [UPGRADE_LINK, "I"])
    lay(state, "q2 q1 r1 s1 s2")
    lay(state, "q2 q3 r3 s3 s2")
    north, south = (option.detail for option in reach(state, *way).options)
    assert north.endswith("3 tiles: q1, r1, s1")
    assert south.endswith("3 tiles: q3, r3, s3")


def test_a_trip_to_leisure_states_what_is_bought_there():
    state = arranged("R . L", ["rail1", "L"])
    lay(state, "q1 r1 s1")
    assert "You buy 2 HP for $3." in reach(state, "Deliver", "Residence q1", "2 HP").question
    assert "You buy" not in reach(state, "Deliver", "Residence q1", "Buy nothing").question
