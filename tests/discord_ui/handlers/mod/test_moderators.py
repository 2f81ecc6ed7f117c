import discord
import pytest

from bot.discord_ui.permissions import MODERATOR
from bot.games.amsterdam.model.cards import NAMES
from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import plan, played, turn_by_buttons
from tests.games.amsterdam.kit import reshuffle_hidden
from tests.games.amsterdam.large_map import largest_map
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import BOARD

ON_A_GAME = [
    "pause",
    "resume",
    "nudge",
    "extend",
    "skip",
    "replace",
    "rewind",
    "move",
    "end",
    "void",
    "audit",
]
ON_THE_SERVER = {"list": {}, "settings": {"games_per_member": 1}, "check": {}, "map-remove": {"name": "x"}}


def everything(club):
    return (
        club.stored(),
        [club.sql(f"SELECT * FROM {table}") for table in ("audit", "maps")],
        len(club.posts()),
    )


async def test_a_plain_member_can_use_no_command_or_button(club, pair):
    handles = await club.tap(club.mod, await club.slash(club.mod, "mod list"), "Game 1")
    before = everything(club)
    commands = (
        ON_THE_SERVER | {name: {} for name in ON_A_GAME} | {"map-add": {"file": ("m.toml", SMALL.encode())}}
    )
    commands |= {"bar": {}, "unbar": {"member": club.bo}}
    assert set(commands) == {command.name for command in club.env.bot.tree.get_command("mod").commands}
    replies = [await club.slash(club.ada, f"mod {name}", **options) for name, options in commands.items()]
    replies += [await club.tap(club.ada, handles, label) for label in handles.buttons]
    assert all("Only moderators" in reply.text for reply in replies)
    assert not await club.suggest(club.ada, "mod pause", "game")
    assert everything(club) == before


async def test_another_servers_moderator_can_touch_nothing(club, pair):
    guild = club.env.create_guild()
    channel, role = guild.create_text_channel("theirs"), guild.create_role("Staff", permissions=MODERATOR)
    outsider, before = guild.add_member(club.env.create_user("Out"), roles=[role]), everything(club)
    for name in ON_A_GAME:
        assert (
            "no game of that number"
            in (await club.slash(outsider, f"mod {name}", channel=channel, game="1")).text
        )
    theirs = await club.slash(outsider, "mod list", channel=channel)
    assert "no open game" in theirs.text
    assert "no game of that number" in (await club.use(outsider, theirs, "mod-end:1:none")).text
    assert everything(club) == before


async def test_a_role_that_the_server_sets_makes_moderators(club, pair):
    role = club.guild.create_role("Wardens")
    warden = club.member("Wim", roles=[role])
    assert "Only moderators" in (await club.slash(warden, "mod nudge")).text
    await club.slash(club.mod, "mod settings", moderator_role=role)
    await club.slash(warden, "mod nudge")
    assert club.post().pings == [pair[0].id]


async def test_the_list_is_in_pages_with_the_most_stalled_first(club):
    channels = [club.guild.create_text_channel(f"table-{number}") for number in range(7)]
    for channel in channels:
        for command, options in (("new", {"game": "amsterdam"}), ("add-computer", {}), ("start", {})):
            await club.slash(club.ada, f"game {command}", channel=channel, **options)
        await club.wait(60)
    await club.slash(club.ada, "amsterdam keep", channel=channels[0], contracts="A")
    page = await club.slash(club.mod, "mod list")
    assert list(page.buttons) == [*(f"Game {number}" for number in range(2, 8)), "Next"]
    assert f"Waiting for Ada, since <t:{round(club.now - 360)}:R>" in page.text
    assert list((await club.tap(club.mod, page, "Next")).buttons) == ["Game 1", "Previous"]


async def test_a_pause_stops_moves_and_clocks_until_a_moderator_resumes(club, pair, slow_beats):
    first, _ = pair
    await club.slash(club.mod, "mod pause", reason="a dispute")
    assert "Moderator **Mo** paused the game. Reason: a dispute" in club.post().text
    pings = club.pings()
    await club.wait(3 * DAY)
    assert club.pings() == pings
    assert "paused" in (await club.slash(first, "amsterdam draw", card="deck")).text
    assert "a moderator must" in (await club.slash(first, "game resume")).text
    await club.slash(club.mod, "mod resume")
    assert f"game 1 (due <t:{round(club.now + DAY)}:R>)" in club.post().text


async def test_extend_moves_the_deadline_and_skip_makes_the_safe_move_once(club, pair):
    await club.slash(club.mod, "mod extend", time="2h")
    assert f"<t:{round(club.now + DAY + 2 * HOUR)}:R>" in club.post().text
    handles = await club.tap(club.mod, await club.slash(club.mod, "mod list"), "Game 1")
    await club.tap(club.mod, handles, "Skip")
    assert "drew two cards from the deck" in club.post().text
    assert "nobody was skipped" in (await club.tap(club.mod, handles, "Skip")).text
    assert await club.awaited() == [pair[1]]


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
@pytest.mark.parametrize(
    ("label", "post"), [("End and score", "## Final score"), ("End without", "It has no score")]
)
async def test_a_game_is_ended_with_or_without_scoring(club, game, label, post):
    await club.start(2, game=game)
    await club.tap(club.mod, await club.slash(club.mod, "mod end", reason="out of *time*"), label)
    assert post in club.post().text
    assert "Reason: out of \\*time\\*" in club.post().text
    assert "No rated game yet" in (await club.slash(club.ada, "leaderboard", game=game)).text


async def test_a_replaced_player_loses_access_and_nobody_gets_a_second_hand(club, pair):
    first, second = pair
    panel = await club.slash(first, "play")
    await club.slash(club.mod, "mod replace", player=first, substitute=club.cy)
    assert club.post().pings == [club.cy.id]
    for reply in (await club.tap(first, panel, "Pink"), await club.slash(first, "hand")):
        assert "do not have a seat" in reply.text
    assert (await club.slash(club.cy, "play")).picture == panel.picture
    for substitute, reason in ((first, "another hand"), (club.cy, "another hand"), (club.mod, "themselves")):
        assert (
            reason in (await club.slash(club.mod, "mod replace", player=second, substitute=substitute)).text
        )


async def test_a_seat_on_offer_is_played_by_a_computer_until_the_first_who_asks(club, pair):
    first, second = pair
    await club.slash(club.mod, "mod replace", player=first)
    offer = club.post()
    assert await club.awaited() == [second]
    assert "cannot take a seat that they offered" in (await club.tap(club.mod, offer, "Take the seat")).text
    await club.at_once(*(club.tapping(who, offer, "Take the seat") for who in (club.cy, club.di)))
    assert (await club.table()).people == [club.cy.id, second.id]
    await club.slash(club.mod, "mod replace", player=club.cy, offer=False)
    assert "Take the seat" not in club.post().buttons


async def test_a_rewind_says_what_was_revealed_and_unrates_the_game(club, chance):
    first, second = await played(club)
    before = (await club.table()).snapshot
    for who in (first, first, second):
        await club.slash(who, "amsterdam draw", card="deck")
    turns = await club.slash(club.mod, "mod rewind", reason="a misclick")
    question = await club.choose(club.mod, turns, "Turn 1")
    assert "takes back 3 moves" in question.text
    assert "cards from the transport deck" in question.text
    await club.tap(club.mod, question, "Rewind")
    assert "rewound the game to turn 1. It is now unrated. Reason: a misclick" in club.post().text
    table = await club.table()
    assert (table.snapshot, table.rated) == (before, False)
    assert "No move was made" in (await club.tap(club.mod, question, "Rewind")).text


async def test_a_game_that_will_not_load_pauses_and_can_be_listed_moved_repaired_and_ended(club):
    first, _ = await played(club)
    await club.slash(first, "amsterdam draw", card="deck")
    club.sql("UPDATE games SET snapshot = x'7b'")
    await club.slash(first, "play")
    assert "cannot be loaded" in (await club.slash(club.mod, "mod list")).text
    assert "cannot be loaded" in (await club.slash(club.mod, "mod resume")).text
    club.channel = club.guild.create_text_channel("new")
    await club.slash(club.mod, "mod move", game="#1")
    assert "moved the game" in club.post().text
    await club.slash(club.mod, "mod rewind", turn=1, confirm=True)
    assert club.post().pings == [first.id]
    club.sql("UPDATE games SET snapshot = x'7b'")
    await club.slash(club.mod, "mod end", score=False)
    assert "no score" in club.post().text
    club.errors.clear()


async def test_a_game_survives_its_channels_deletion_and_a_replaced_player_and_finishes(club, chance):
    first, _ = await played(club)
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    club.channel = club.guild.create_text_channel("new")
    assert "its channel was deleted" in (await club.slash(club.mod, "mod list")).text
    await club.slash(club.mod, "mod move", game="1")
    await club.slash(club.mod, "mod replace", player=first, substitute=club.cy)
    while awaited := await club.awaited():
        await turn_by_buttons(club, awaited[0], chance)
    assert "**Cy**" in club.post().text.partition("Final score")[2]


@pytest.mark.parametrize(("code", "why"), [(160005, "thread is locked"), (50013, "may not post")])
async def test_a_locked_thread_or_a_lost_permission_pauses_the_game_and_the_list_says_why(
    club, pair, code, why
):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=code)
    await club.slash(pair[0], "amsterdam draw", card="wild")
    assert why in (await club.slash(club.mod, "mod list")).text
    await club.restart()
    assert (await club.table()).status == "playing"
    assert club.post().pings == [pair[1].id]


async def test_settings_limit_channels_and_open_games(club):
    other, third = club.guild.create_text_channel("other"), club.guild.create_text_channel("third")
    for options in ({"allow_channel": club.channel, "games_per_member": 1}, {"allow_channel": other}):
        await club.slash(club.mod, "mod settings", **options)
    assert (
        "games are played in"
        in (await club.slash(club.ada, "game new", channel=third, game="amsterdam")).text
    )
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.slash(club.bo, "game new", channel=other, game="amsterdam")
    assert "each member 1" in (await club.slash(club.bo, "game join")).text
    await club.slash(club.mod, "mod settings", reset="channels", games_per_server=2)
    assert (
        "allows 2 open games" in (await club.slash(club.cy, "game new", channel=third, game="amsterdam")).text
    )


async def test_check_names_missing_permissions(club):
    assert "every permission" in (await club.slash(club.mod, "mod check")).text
    denied = {club.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    await club.slash(
        club.mod, "mod settings", allow_channel=club.guild.create_text_channel("bare", overwrites=denied)
    )
    assert "**Attach Files**" in (await club.slash(club.mod, "mod check")).text


@pytest.mark.parametrize("reason", ["@everyone", "**[x](https://y.z)"])
async def test_every_intervention_is_audited_and_copied_with_its_reason_as_plain_text(club, pair, reason):
    log = club.guild.create_text_channel("log")
    await club.slash(club.mod, "mod settings", log_channel=log)
    await club.slash(club.mod, "mod pause", reason=reason)
    for seen in (club.post(), club.post(log), await club.slash(club.mod, "mod audit", game="1")):
        assert "Moderator **Mo** paused the game. Reason: " in seen.text
        assert reason not in seen.text
        assert not seen.message.mention_everyone
    assert "changed the settings.\n- Log channel" in (await club.slash(club.mod, "mod audit")).text


async def test_nothing_that_a_moderator_receives_depends_on_a_secret(club, chance):
    first, second = await played(club)
    await club.slash(first, "amsterdam draw", card="deck")

    async def received():
        replies = [
            await club.slash(club.mod, name)
            for name in ("mod list", "mod audit", "mod rewind", "mod end", "board", "log")
        ]
        replies.append(await club.tap(club.mod, replies[0], "Game 1"))
        replies += [
            await club.slash(club.mod, name)
            for name in ("hand", "play", "plan", "game export", "game replay")
        ]
        return [(seen.text, seen.picture, seen.buttons, seen.options, seen.file) for seen in replies]

    before, question = await received(), await club.slash(club.mod, "mod rewind", turn=0)
    assert not any(word in question.text for word in (*BOARD.places, *NAMES[:4]))
    await plan(club, second, "Green", "Save for my")
    async with club.rigging() as state:
        reshuffle_hidden(state, None, chance)
    assert await received() == before


async def test_a_moderator_adds_a_map_and_removing_it_harms_no_game(club, chance):
    faulty = SMALL.replace('to = "Waag", length', 'to = "Wag", length').encode()
    assert "Did you mean" in (await club.slash(club.mod, "mod map-add", file=("a.toml", faulty))).text
    assert "256 KB" in (await club.slash(club.mod, "mod map-add", file=("a.toml", b"#" * 300_000))).text
    assert (await club.slash(club.mod, "mod map-add", file=("a.toml", SMALL.encode()))).picture
    maps = await club.suggest(club.ada, "game new", "map", game="amsterdam")
    assert list(maps) == ["Amsterdam", "Zuiderzee", "Harbour town"]
    await club.start(1, computers=1, map="harbour")
    assert "Name one map" in (await club.slash(club.mod, "mod map-remove", name="harbour")).text
    await club.slash(club.mod, "mod map-remove", name="HARBOUR TOWN")
    await club.restart()
    while await club.awaited():
        await turn_by_buttons(club, club.ada, chance)
    assert "Final score" in club.post().text
    assert "Name one map" in (await club.slash(club.ada, "game new", game="amsterdam", map="harbour")).text


async def test_a_map_at_the_limits_is_played_with_its_menus_in_pages(club):
    await club.slash(club.mod, "mod map-add", file=("a.toml", largest_map()))
    *_, added = await club.suggest(club.ada, "game new", "map", game="amsterdam")
    people = await club.start(2, map=added)
    for person in people:
        await club.slash(person, "amsterdam keep", contracts="both")
    async with club.rigging() as state:
        state.players[0].hand, state.players[0].contracts = [6] * 7, list(range(100))
    panel, offered = await club.slash(people[0], "play"), set()
    while not offered & (page := {option["value"] for _, option in panel.options}):
        offered |= page
        panel = await club.tap(people[0], panel, "More")
    assert len(offered) == len({(lane.route, lane.colour) for lane in state.board.lanes}) > 150
