"""What typed text means."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.games.tramways import menus, rules
from bot.games.tramways.menus import building
from bot.games.tramways.model.actions import Administer, Bid, Deliver, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.text.terms import card_title, payment_in_words
from tests.games.tramways.menus.hands import CARDS, position
from tests.games.tramways.positions import at, lay, set_tally

COMMANDS = {command.name: command for command in menus.COMMANDS}


def meaning(state, name, **typed):
    view = rules.view(state, 0)
    return follow(menus.compose(view), COMMANDS[name].picks(view, typed))


def refusal(state, name, **typed):
    with pytest.raises(Refused) as refused:
        meaning(state, name, **typed)
    return str(refused.value)


def one_trip():
    """Only the Residence's passenger can travel, since no card shows a Residence."""
    return position("R . . C / R . . C", "Parcel A2", "Permit", laid=["q1 r1 s1 t1"])


@pytest.mark.parametrize(
    "text",
    [
        "Residence q1 to Commerce t1",
        "to Commerce from Residence",
        "t1 from q1",
        "q1 → t1",
        "t1 <- q1",
        "q1-t1",
        "q 1 t 1",
        "q2 to t2",
        "to commerce",
        "a",
        "A - from q1",
    ],
)
def test_a_trip_however_it_is_put(text):
    state = one_trip()
    trip = meaning(state, "deliver", trip=text, reward="$5", pay="confirm")
    assert replace(trip, payment=()) == Deliver(at(state, "q1"), (0,))


@pytest.mark.parametrize(
    "text",
    [
        "Commerce t1 to Residence q1",
        "t1 q1",
        "to q1 from t1",
        "q1 <- t1",
        "from commerce",
        "to residence",
        "Residence t1",
        "q1 to t1 via r1",
        "q1 to t1 to q1",
        "not q1 to t1",
        "A t1 to q1",
        "B q1 to t1",
    ],
)
def test_a_trip_is_not_taken_for_another(text):
    assert "You can choose `A · Residence q1 to Commerce t1`" in refusal(one_trip(), "deliver", trip=text)


def test_a_link_is_named_either_way_round_but_not_by_its_twins_squares():
    state = position("R . . C / R . . C", "Parcel A1", "Parcel A2", "Permit", laid=["q1 r1 s1 t1"])
    for text in ("q1 to t1", "Commerce t1 - Residence q1", "between t2 and q2"):
        assert meaning(state, "upgrade-link", link=text, pay="yes").link == 0
    lay(state, "q2 r2 s2 t2", owner=1)
    assert "`q2` was not understood" in refusal(state, "upgrade-link", link="q2 to t2")


@pytest.mark.parametrize(
    ("text", "word"), [("parcel b2", "b2"), ("permit, parcel z", "z"), ("parcel", "parcel")]
)
def test_part_of_a_name_is_blamed_only_if_no_other_word_is_at_fault(text, word):
    assert refusal(one_trip(), "deliver", trip="a", reward="$5", pay=text).startswith(f"`{word}` was not")


def test_an_action_that_cannot_be_taken_says_why():
    assert refusal(one_trip(), "upgrade-building") == "You own no building."


def auction_cards(*showing):
    state = position(". .", "Track gang", "Permit", phase=Phase.CARDS)
    state.showing = [CARDS[title] for title in showing]
    return state


@pytest.mark.parametrize("text", ["b", "Parcel A2", "a 2", "B: a2", "the parcel", "A2 (B)"])
def test_a_card_by_its_letter_or_its_name(text):
    assert meaning(auction_cards("Foreman", "Parcel A2"), "take", card=text) == Take(CARDS["Parcel A2"])


@pytest.mark.parametrize("text", ["Parcel B2", "B2", "b 2", "A Parcel A2", "B Foreman", "2", "not B", "A B"])
def test_a_label_is_not_a_letter_and_a_letter_must_agree_with_its_name(text):
    assert "You can choose" in refusal(auction_cards("Foreman", "Parcel A2"), "take", card=text)


def test_a_parcel_that_is_not_on_the_map_is_not_an_options_letter():
    state = position("A1 . A2", "Permit", "Parcel A1", "Parcel A2")
    assert "`B1` was not understood" in refusal(state, "construct", parcel="B1")


@pytest.mark.parametrize("text", ["2", "$2", "2$", "$ 2", "two dollars", "Bid $2", "２"])  # noqa: RUF001
def test_an_amount(text):
    assert meaning(position(". .", "Permit", phase=Phase.AUCTION), "bid", amount=text, pay="cash") == Bid(2)


@pytest.mark.parametrize(
    "text",
    [
        "-1",
        "−1",
        "- 1",
        "$-1",
        "-$1",
        "+1",
        "bid +1",
        "1+",
        "1.5",
        ".1",
        "1,2",
        "1e3",
        "1 2",
        "2x",
        "½",
        "<2",
    ],
)
def test_no_sign_is_dropped_from_an_amount(text):
    state = position(". .", "Permit", phase=Phase.AUCTION, cash=15)
    assert "You can choose" in refusal(state, "bid", amount=text, pay="cash")


def test_a_merged_building_goes_by_any_of_its_squares():
    state = position("R . . C / R . . C", "Track gang", "Parcel A2", "Permit")
    first = meaning(state, "build", start="q1", to="t1", pay="confirm")
    assert meaning(state, "build", start="Residence q2", to="t2", pay="confirm") == first
    assert "not on offer" in refusal(state, "build", start="to q1")


@pytest.mark.parametrize(
    ("card", "text", "slots"),
    [
        ("Parcel C3", "$2", (3,)),
        ("Parcel C3", "2 dollars", (3,)),
        ("Parcel C3", "discard", ()),
        ("Parcel C3", "2", (3,)),
        ("Tycoon", "$6", (0, 1)),
        ("Tycoon", "3", (0,)),
        ("Banker", "$5", (0, 1)),
        ("Showman", "$2", (2,)),
        ("Recruiter", "worker", (0,)),
        ("Recruiter", "2 workers", (0, 1)),
        ("Recruiter", "worker, then worker", (0, 1)),
        ("Banker", "$2", (1,)),
        ("Banker", "$2 and $3", (0, 1)),
    ],
)
def test_a_use_is_the_icons_named_and_no_more(card, text, slots):
    state = position(". .", card, phase=Phase.ADMINISTRATION, workers=0)
    assert meaning(state, "admin", card=card, use=text) == Administer(CARDS[card], slots)


def test_an_option_that_the_move_never_asks_for_is_refused():
    assert "`discard`" in refusal(auction_cards("Foreman", "Bond"), "take", card="bond", discard="permit")
    state = position(". .", "Permit", phase=Phase.ADMINISTRATION)
    assert "`building`" in refusal(state, "admin", card="permit", use="$1", building="q1")
    state = position("R . . C", "Parcel A1", "Permit", laid=["q1 r1 s1 t1"])
    assert "`reward`" in refusal(state, "deliver", trip="t1 to q1", reward="$5", pay="confirm")


def test_a_payment_does_not_skip_an_earlier_question():
    asked = meaning(one_trip(), "deliver", trip="A", pay="confirm")
    assert isinstance(asked, Menu)
    assert asked.topic == "reward"


def test_a_payment_spends_the_cards_named_and_no_others():
    state = position("R . . C", "Track gang", "Parcel A1", "Parcel A2", "Parcel C1")
    for text in ("a2 and track gang", "Track gang (2 rails), Parcel A2 (Commerce)"):
        paid = meaning(state, "build", start="q1", to="t1", pay=text).payment
        assert sorted(cards_in(paid)) == sorted([CARDS["Track gang"], CARDS["Parcel A2"]])
    for text in ("track gang", "Track gang (Commerce), A2 (2 rails)", "a2 without track gang", "cash"):
        assert "You can choose" in refusal(state, "build", start="q1", to="t1", pay=text)


def test_a_bare_number_that_may_be_happiness_or_its_price_buys_nothing():
    state = position("R . . L", "Parcel B1", "Permit", laid=["q1 r1 s1 t1"], cash=9)
    for text, bought in (("2", 2), ("3 hp", 3), ("$3", 2), ("nothing", 0)):
        assert meaning(state, "deliver", trip="A", reward=text, pay="confirm").happiness == bought
    for text in ("buy", "2 HP for $6"):
        assert "You can choose" in refusal(state, "deliver", trip="A", reward=text)
    assert "could mean `2 HP for $3` or `3 HP for $6`" in refusal(state, "deliver", trip="A", reward="3")
    set_tally(state, cash=3)
    assert "not on offer" in refusal(state, "deliver", trip="A", reward="3")


def five_stops():
    laid = ["q1 r1 s1", "s1 t1 u1", "u1 v1 w1", "w1 x1 y1"]
    return position("R . C . L . I . A1", "Alderman", "Permit", "Parcel A1", "Timetable", laid=laid)


def test_a_trip_beyond_the_listed_ones_is_made_and_suggested():
    state, stops = five_stops(), ["q1", "s1", "u1", "w1", "y1"]
    assert len(meaning(state, "deliver").groups[0].options) == 12
    command, view = COMMANDS["deliver"], rules.view(state, 0)
    for first, last in permutations(range(5), 2):
        if first < 4:
            typed = {"trip": f"{stops[first]} to {stops[last]}"}
            (suggestion,) = command.fields[0].suggest(view, typed)
            assert command.picks(view, {"trip": suggestion.text}) == command.picks(view, typed)
            reward = {1: {"reward": "$5"}, 2: {"reward": "nothing"}}.get(last, {})
            trip = meaning(state, "deliver", pay="confirm", **typed, **reward)
            assert (trip.square, sorted(trip.links)) == (2 * first, list(range(*sorted((first, last)))))
    assert "could mean" in refusal(state, "deliver", trip="to commerce")


def test_a_trip_beyond_the_search_for_the_best_ones_is_made(monkeypatch):
    monkeypatch.setattr(trips, "_MOST_STEPS", 2)
    assert meaning(five_stops(), "deliver", trip="q1 to A1", pay="confirm").links == (0, 1, 2, 3)


def test_a_route_beyond_the_listed_ones_is_built(monkeypatch):
    monkeypatch.setattr(building, "_MOST_ROUTES", 1)
    state = position("C . R . . I", "Parcel A1", "Parcel A2", "Track gang")
    assert len(meaning(state, "build", start="s1").groups[0].options) == 1
    assert meaning(state, "build", start="s1", to="v1", pay="confirm").path == (2, 3, 4, 5)


def test_any_legal_set_of_cards_pays_in_its_cheapest_way_or_with_the_icons_named():
    state = five_stops()
    state.players[0].hand += [CARDS[title] for title in ("Parcel A3", "Track gang", "Bond")]
    view, trip = rules.view(state, 0), {"trip": "q1 to w1"}
    need = view.actor.need(meaning(state, "deliver", pay="confirm", **trip))
    payments = list(view.actor.payer.payments(need))
    for payment in payments:
        assert meaning(state, "deliver", pay=payment_in_words(view.cards, payment), **trip).payment == payment
        titles = " + ".join(card_title(view.cards[card]) for card in cards_in(payment))
        paid = meaning(state, "deliver", pay=titles, **trip)
        assert cards_in(paid.payment) == cards_in(payment)
        assert view.actor.payer.cost(need, paid.payment) <= view.actor.payer.cost(need, payment)
    assert len(payments) > 20
    for text in ("Bond + Track gang", "Timetable + Alderman + Permit", "Bond (Commerce)"):
        assert refusal(state, "deliver", pay=text, **trip).startswith(
            "What you gave as `pay` is not on offer"
        )


@pytest.mark.parametrize("key", ["p0", "p1", "pffffffffffff", "p", "px", "y", "y1"])
def test_a_key_for_no_legal_payment_is_refused(key):
    view = rules.view(five_stops(), 0)
    with pytest.raises(Refused, match="no longer on offer"):
        follow(menus.compose(view), [*COMMANDS["deliver"].picks(view, {"trip": "q1 to w1"}), key])


@pytest.mark.parametrize("text", ["9", "$9", "nine", "0"])
def test_a_bid_beyond_the_players_money_says_how_much_they_can_bid(text):
    said = refusal(position(". .", "Permit", phase=Phase.AUCTION), "bid", amount=text)
    assert "You can bid up to $4" in said
    assert "not understood" not in said


@pytest.mark.parametrize("text", ["$2", "in cash", "$2 in cash", "cash $2", "two dollars"])
def test_cash_however_it_is_put(text):
    assert meaning(position(". .", "Permit", phase=Phase.AUCTION), "bid", amount="2", pay=text) == Bid(2)


def test_an_amount_pays_with_its_money_icon_unless_it_could_be_cash():
    state = position(". .", "Bond", "Permit", phase=Phase.AUCTION, cash=2)
    assert cards_in(meaning(state, "bid", amount="3", pay="$3").payment) == [CARDS["Bond"]]
    assert "not on offer" in refusal(state, "bid", amount="2", pay="$2 and $2")
    set_tally(state, cash=3)
    assert "could mean" in refusal(state, "bid", amount="3", pay="$3")


def test_a_letter_that_is_also_a_types_initial_builds_nothing():
    state = position("A1 . .", "Permit", "Parcel A1")
    lettered = {option.letter: option.label for option in meaning(state, "construct", parcel="a1").options}
    assert "Commerce" not in lettered["C"]
    assert "could mean" in refusal(state, "construct", parcel="a1", building="C")
