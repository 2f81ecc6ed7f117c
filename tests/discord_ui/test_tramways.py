from random import Random

import pytest

from bot.games.tramways import menus
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.text.terms import card_title
from tests.discord_ui.players import is_waiting, step_by_buttons, turn_by_buttons
from tests.games.tramways.positions import arranged, lay, links, set_tally, tally
from tests.games.walks import edition

CARDS = {card_title(card): number for number, card in enumerate(edition("tramways").cards)}
TOWN = "R . . C . / . . . . . / A1 . ^ . L"


@pytest.fixture
def table_with(club):
    async def arrange(*hand, phase=Phase.SECOND_PASS, laid=(), **counters):
        people = await club.start(2, game="tramways")
        made = arranged(TOWN, phase=phase)
        set_tally(made, **counters)
        for coordinates in laid:
            lay(made, coordinates, worked=False)
        async with club.rigging() as state:
            for name in ("position", "phase", "round", "queue", "places", "developing"):
                setattr(state, name, getattr(made, name))
            state.players[0].hand = [CARDS[title] for title in hand]
        return people[0]

    return arrange


async def state_of(club):
    return (await club.table()).state


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (5, 0), (1, 2)])
async def test_a_whole_game_by_buttons(club, people, computers):
    chance, seated = Random(people), await club.start(people, computers, game="tramways")
    while awaited := await club.awaited():
        await turn_by_buttons(club, chance.choice(awaited), chance)
    assert "\n## Final score" in club.post().text
    assert sorted(club.post().pings) == sorted(person.id for person in seated)


async def test_a_whole_game_by_commands_with_the_panel_asking_what_they_leave_open(club, chance):
    await club.start(2, game="tramways")
    commands = {command.name: command for command in menus.COMMANDS}
    typed_in_full = set()
    while awaited := await club.awaited():
        name, options, before = chance.choice(list(commands)), {}, (await club.table()).entries
        for field in commands[name].fields:
            if offered := await club.suggest(awaited[0], f"tramways {name}", field.name, **options):
                options[field.name] = chance.choice(list(offered.values()))
        if commands[name].fields and not options:
            continue
        panel = await club.slash(awaited[0], f"tramways {name}", **options)
        if (await club.table()).entries > before:
            typed_in_full.add(name)
        else:  # what autocomplete offered is never refused: the panel asks for the rest
            assert panel.picture or not commands[name].fields, panel.text
        while panel.picture and not is_waiting(panel) and (await club.table()).entries == before:
            panel = await step_by_buttons(club, awaited[0], panel, chance)
    assert len(typed_in_full) >= 8


async def test_a_link_takes_four_choices_and_one_confirmation_states_its_whole_cost(club, table_with):
    me = await table_with("Track gang", "Parcel A2", "Overtime")
    panel = await club.slash(me, "play")
    assert "Deliver: There is no passenger at a complete link" in panel.text
    assert "Deliver" not in panel.buttons
    before = club.stored()
    starts = await club.tap(me, panel, "Build rails")
    routes = await club.choose(me, starts, "A · Residence q1")
    confirm = await club.choose(me, routes, "A · Commerce t1")
    assert "**Pay** with Track gang (2 rails), Parcel A2 (Commerce)" in confirm.text
    assert "**In all**: −1 worker" in confirm.text
    assert (await club.tap(me, confirm, "Back")).text == routes.text
    assert len({seen.picture for seen in (panel, starts, routes, confirm)}) == 4
    assert club.stored() == before
    await club.tap(me, confirm, "Confirm")
    assert links(await state_of(club)) == ["q1 r1 s1 t1"]


async def test_any_other_payment_can_be_put_together_by_hand(club, table_with):
    me = await table_with("Track gang", "Parcel A1", "Parcel A2")
    confirm = await club.slash(me, "tramways build", start="q1", to="COMMERCE")
    icons = await club.choose(me, confirm, "Choose the icons")
    icons = await club.choose(me, icons, "Parcel A1: 2 rails")
    confirm = await club.tap(me, icons, "Parcel A1: Commerce")
    assert "stress 1→2" in confirm.text
    await club.tap(me, confirm, "Confirm")
    assert (await state_of(club)).players[0].discards == [CARDS["Parcel A1"]]


async def test_square_by_square_can_leave_a_link_open_with_a_warning(club, table_with):
    me = await table_with("Track gang")
    panel = await club.slash(me, "tramways build", start="parcel a1")
    assert "cannot complete a link" in panel.text
    for label in ("B · East", "A · North", "B · East"):
        panel = await club.tap(me, panel, label)
    assert "stays open" in panel.text
    await club.tap(me, panel, "Confirm")
    assert links(await state_of(club)) == ["q3 r3 r2 s2"]


async def test_a_trip_shows_its_hp_fares_and_effect_and_warns_of_stress_21(club, table_with):
    me = await table_with("Permit", "Parcel A2", laid=["q1 r1 s1 t1"], step=5)
    trips = await club.tap(me, await club.slash(me, "play"), "Deliver")
    terms = trips.options[0][1]["description"].replace("\N{NO-BREAK SPACE}", " ")
    assert terms == "Score −7 · You +$7, stress 13→21 · a card can replace $5"
    confirm = await club.tap(me, await club.choose(me, trips, "A · Residence q1 to Commerce t1"), "Take $5")
    assert "stress reaches 21" in confirm.text
    await club.tap(me, confirm, "Confirm")
    assert tally(await state_of(club)).cash == 3 + 5 + 2 + 2  # and $2, having no second action


async def test_a_link_does_not_lapse_unannounced(club, table_with):
    me = await table_with("Track gang", laid=["q1 r1 s1"])
    panel = await club.tap(me, await club.slash(me, "play"), "Take $2")
    assert "unless you work on it" in panel.text
    assert "your open link from Residence q1 is removed" in (await club.tap(me, panel, "End my turn")).text


async def test_a_bid_warns_that_it_is_paid_at_once_and_the_post_shows_the_auction(club, table_with):
    me = await table_with("Permit", phase=Phase.AUCTION)
    confirm = await club.slash(me, "tramways bid", amount="$2")
    assert "paid now, in full" in confirm.text
    await club.tap(me, confirm, "Confirm")
    for shown in (
        "Round 1 of 6 · Auction",
        "In turn order",
        "bid **$2**",
        "0 HP · $1 · stress 1 · 2 workers",
    ):
        assert shown in club.post().text


async def test_commands_say_why_not(club, table_with):
    me = await table_with("Track gang", "Parcel A1", workers=0)
    for name, options, reason in [
        ("tramways build", {}, "no worker"),
        ("tramways bid", {"amount": "2"}, "action phase"),
        ("tramways upgrade-link", {}, "No link"),
        ("amsterdam draw", {}, "is Tramways"),
    ]:
        assert reason in (await club.slash(me, name, **options)).text


async def test_administration_posts_when_all_have_finished(club, table_with):
    me = await table_with("Track gang", "Permit", phase=Phase.ADMINISTRATION, workers=0)
    posts = len(club.posts())
    await club.slash(me, "tramways admin", card="track gang", use="worker")
    await club.slash(me, "tramways pass")
    assert len(club.posts()) == posts
    await club.slash((await club.awaited())[0], "tramways pass")
    assert "played Track gang: +1 worker" in club.post().text


async def test_variants_are_switched_in_the_lobby(club):
    await club.slash(club.ada, "game new", game="tramways")
    await club.slash(club.bo, "game join")
    assert "Only the host" in (await club.choose(club.bo, club.lobby(), "Parcel draft")).text
    await club.choose(club.bo, club.lobby(), "Hard player board")
    for name in ("parcel DRAFT", "mixed", "hard map", "expert", "expert"):
        await club.slash(club.ada, "game variant", name=name)
    assert (
        "Hard map faces or Hard player board"
        in (await club.slash(club.ada, "game variant", name="hard")).text
    )
    assert "**Bo** (hard player board)\nWith Parcel draft and Hard map faces." in club.lobby().text
    await club.slash(club.ada, "game start")
    table = await club.table()
    assert table.state.phase is Phase.DRAFT
    assert [each.hard for each in table.state.position.tallies] == [seat.name == "Bo" for seat in table.seats]


async def test_each_topic_of_the_rules_is_a_screenful(club):
    rules = await club.slash(club.ed, "rules", game="tramways")
    for _, option in rules.options:
        assert len((await club.choose(club.ed, rules, option["label"])).text) < 1200


async def test_text_mode_is_offered_no_rules_that_speak_of_the_picture(club):
    await club.slash(club.ada, "preferences", text=True)
    for game in ("amsterdam", "tramways"):
        first = await club.slash(club.ada, "rules", game=game)
        for control, option in first.options:
            text = (await club.use(club.ada, first, control, option["value"])).text
            assert "glow" not in text
            assert "gold" not in text
        assert len(first.options) == len((await club.slash(club.bo, "rules", game=game)).options) - 1
