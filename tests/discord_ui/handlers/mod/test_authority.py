"""How far Manage Messages in one channel reaches, and how a reason gets through a confirmation."""

import discord
import pytest

from tests.discord_ui.players import played
from tests.games.amsterdam.maps import SMALL

ON_THE_SERVER = {
    "list": {},
    "audit": {},
    "check": {},
    "settings": {"games_per_member": 1},
    "map-add": {"file": ("m.toml", SMALL.encode())},
    "map-remove": {"name": "x"},
    "bar": {},
    "unbar": {"member": None},
}
REASONS = [
    r"**a** _b_ ~~c~~ `d` ||e|| [f](https://g.h) \* \\ {i} \1 \ ".strip(),
    "@everyone <@1> <#2> <t:3:R> :smile:",
    "סיבה 12, ثم (سبب)",
    "*" * 200,
]


@pytest.fixture
async def warden(club):
    """Moderates only `club.channel`, which has game 2. Game 1 is in another channel."""
    await club.start(2)
    warden = club.member("Wim")
    overwrites = {warden: discord.PermissionOverwrite(manage_messages=True)}
    club.channel = club.guild.create_text_channel("theirs", overwrites=overwrites)
    await club.start(2)
    return warden


def everything(club):
    return club.stored(), [club.sql(f"SELECT * FROM {name}") for name in ("audit", "maps", "servers")]


async def test_a_channels_moderator_looks_after_its_game(club, warden):
    await club.slash(warden, "mod pause")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("playing",), ("paused",)]
    await club.slash(warden, "mod resume", game="2")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("playing",), ("playing",)]
    await club.tap(warden, await club.slash(warden, "mod end"), "End without a score")
    assert club.sql("SELECT status FROM games ORDER BY id") == [("playing",), ("cancelled",)]


async def test_a_channels_moderator_cannot_name_another_channels_game(club, warden):
    before = everything(club)
    for command in club.env.bot.tree.get_command("mod").commands:
        if command.get_parameter("game"):
            reply = await club.slash(warden, f"mod {command.name}", game="1")
            assert "Only moderators" in reply.text, command.name
        else:
            assert command.name in ON_THE_SERVER
    assert everything(club) == before


async def test_a_channels_moderator_cannot_use_the_buttons_of_another_channels_game(club, warden):
    handles = await club.tap(club.mod, await club.slash(club.mod, "mod list"), "Game 1")
    confirmation, before = await club.slash(club.mod, "mod end", game="1"), everything(club)
    for panel in (handles, confirmation):
        for label in panel.buttons:
            assert "Only moderators" in (await club.tap(warden, panel, label)).text, label
    assert everything(club) == before


async def test_a_channels_moderator_has_none_of_the_servers_commands(club, warden):
    before = everything(club)
    for name, options in ON_THE_SERVER.items():
        options = {key: club.mod if key == "member" else value for key, value in options.items()}
        assert "Only moderators" in (await club.slash(warden, f"mod {name}", **options)).text, name
    assert not await club.suggest(warden, "mod pause", "game")
    assert everything(club) == before


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        *((reason, reason) for reason in REASONS),
        ("\N{WORD JOINER}one\N{WORD JOINER}two\N{WORD JOINER}", "one two"),
        ("one\ntwo\N{RIGHT-TO-LEFT OVERRIDE}three", "one two three"),
    ],
    ids=["markup", "mentions", "right to left", "longest", "word joiners", "steering"],
)
async def test_a_reason_survives_its_confirmations(club, typed, kept):
    await played(club)
    turns = await club.slash(club.mod, "mod rewind", reason=typed)
    await club.tap(club.mod, await club.choose(club.mod, turns, "Turn"), "Rewind")
    await club.tap(club.mod, await club.slash(club.mod, "mod end", reason=typed), "End without a score")
    audited = await club.env.bot.gate.store.servers.audited(club.guild.id, 1, 9, 0)
    assert [entry.news.reason for entry in audited] == [kept, kept]
    assert not club.post().pings
