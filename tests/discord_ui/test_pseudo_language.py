"""The real bot, in a language with no Latin letter. Any English that shows has missed the catalogue."""

from random import Random

import pytest
from discord import app_commands

from bot.catalog import GAMES
from bot.sessions.model.pace import DAY, HOUR
from tests import pseudo
from tests.club import Seen
from tests.discord_ui.languages.readers import ways_on
from tests.discord_ui.players import blunder_at_the_end, play_out
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import BOARD

NAMES = [
    *("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Mo", "Tablehost", "Amsterdam", "Zuiderzee", "Harbour town"),
    *(game.title for game in GAMES.values()),
    *BOARD.places,
]


@pytest.fixture
async def seen(club, monkeypatch):
    """Everything that is shown, with every reader in the pseudo-language."""
    shown, look = [], Seen.__init__
    monkeypatch.setattr(Seen, "__init__", lambda self, *args: look(self, *args) or shown.append(self))
    with pseudo.installed():
        await club.speak(pseudo.CODE)
        yield shown


def english(club, shown):
    for channel in club.env.backend.messages.values():
        for message in channel.values():
            if message.components:
                Seen(club, message)
    texts = {
        part.get(key) or ""
        for screen in shown
        for part in (
            *screen.components,
            *(option for _, option in screen.options),
            {"label": screen.alt_text},
        )
        for key in ("content", "label", "placeholder", "description")
    }
    return {text: words for text in texts if (words := pseudo.english_in(text, NAMES))}


@pytest.mark.parametrize("in_words", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_with_plans(club, seen, game, in_words):
    chance = Random(in_words)
    await club.slash(club.ada, "preferences", text=in_words, pings="dm", quiet_hours="2-3", time_zone="Tokyo")
    people = await club.start(2, computers=1, game=game)
    while awaited := await club.awaited():
        for who, command, verb in ((chance.choice(people), "plan", "plan"), (awaited[0], "play", "pick")):
            screen = await club.slash(who, command)
            for _ in range(40 if verb == "pick" else 3):
                if ways := ways_on(screen, verb):
                    screen = await club.use(who, screen, *chance.choice(ways))
        if chance.random() < 0.2:
            for command in ("hand", "board", "log", "undo", "games"):
                await club.slash(awaited[0], command)
            screen = await club.slash(awaited[0], "play")
            for _ in range(4):
                if ways := ways_on(screen, "info"):
                    screen = await club.use(awaited[0], screen, *ways[-1])
    for command in ("game history", "game replay", "game export", "stats", "leaderboard", "log"):
        await club.slash(club.ada, command)
    await club.slash(club.ada, "game replay", turn=3)
    assert len(seen) > 100
    assert english(club, seen) == {}


@pytest.mark.parametrize("game", GAMES)
async def test_every_command_and_its_suggestions_at_each_stage_of_a_game(club, seen, game):
    given = {"until": "nonsense", "name": "Ed", "game": game, "file": ("a.toml", b"carts = 1")}
    given |= {"member": club.flo, "player": club.flo}
    commands = [each for each in club.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    final = ("game cancel", "game leave", "game start", "mod pause", "game new")

    async def try_all():
        for command in (each for each in commands if each.qualified_name not in final):
            required = {each.name: given[each.name] for each in command.parameters if each.required}
            for who in (club.ada, club.mod):
                club.env.bot.throttle.refill(who.id)
                await club.slash(who, command.qualified_name, **required)
            for option in (
                each
                for each in command.parameters
                if each.autocomplete and each.name not in ("time_zone", "language")
            ):
                labels = await club.suggest(club.ada, command.qualified_name, option.display_name)
                assert not pseudo.english_in(" ".join(labels), NAMES), labels
            await club.wait(5)

    await try_all()
    await club.slash(club.ada, "game new", game=game)
    await try_all()
    await club.slash(club.ada, "game start")
    await try_all()
    await play_out(club)
    await try_all()
    for name in ("Banker", "Strike", "B2", "fare"):
        await club.slash(club.ed, "card", name=name)
    for _, topic in (rules := await club.slash(club.ed, "rules", game=game)).options:
        await club.choose(club.ed, rules, topic["label"])
    assert english(club, seen) == {}


async def test_a_review_and_trying_again(club, seen):
    chance = Random(0)
    await club.start(2, game="tramways")
    await blunder_at_the_end(club, club.ada)
    for in_words in (False, True):
        await club.slash(club.ada, "preferences", text=in_words)
        screen = await club.slash(club.ada, "game review")
        await club.use(club.ada, screen, *ways_on(screen, "step")[0])
        screen = await club.use(club.ada, screen, *ways_on(screen, "mistake")[0])
        screen = await club.use(club.ada, screen, *ways_on(screen, "try")[0])
        while not ways_on(screen, "review"):
            club.env.bot.throttle.refill(club.ada.id)
            screen = await club.use(club.ada, screen, *chance.choice(ways_on(screen, "try")))
    assert english(club, seen) == {}


@pytest.mark.usefixtures("slow_beats")
async def test_news_pings_and_the_audit(club, seen):
    async def mod(name, /, **options):
        return await club.slash(club.mod, f"mod {name}", **options)

    log = club.guild.create_text_channel("log")
    await mod(
        "settings", log_channel=log, turn_time="2 days", allow_channel=club.channel, on_timeout="stand-in"
    )
    await mod("map-add", file=("a.toml", SMALL.encode()))
    await mod("map-remove", name="Harbour town")
    await club.slash(club.cy, "preferences", pings="digest")
    await club.start(3)
    await club.slash(club.di, "game new", game="tramways")
    await club.slash(club.bo, "away", until="1 day")
    await club.wait(2 * DAY + HOUR)
    await club.restart(down_for=2 * HOUR)
    for name in ("nudge", "extend", "skip", "pause", "list", "resume", "void"):
        await mod(name, **({} if name == "list" else {"reason": "Ada"}))
    await club.use(club.mod, await mod("list"), "mod-game:1")
    await mod("rewind", turn=1)
    await mod("rewind", turn=1, confirm=True)
    await mod("replace", player=club.bo)
    await club.slash(club.di, "game join")
    await club.slash(club.ada, "forget-me", confirm=True)
    await club.wait(40 * DAY)
    await mod("end", score=True, game="1")
    for page in range(1, 4):
        await mod("audit", page=page)
    assert english(club, seen) == {}


async def test_a_private_answer_is_in_its_readers_language_and_the_post_that_follows_is_not(club, pair):
    with pseudo.installed():
        record, payload = club.typing(pair[0], "amsterdam draw", card="wild")
        (reply,) = await club.at_once((record, payload | {"locale": pseudo.CODE}))
        assert pseudo.english_in(reply.text, NAMES) == []
        assert "it is your turn" in club.post().text
        assert "Your turn" in (await club.slash(pair[1], "play")).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_mostly_by_its_script(club, seen, game):
    chance, screen = Random(0), await club.slash(club.ada, "learn", game=game)
    while ways := ways_on(screen, "pick"):
        green = [(c["custom_id"], None) for c in screen.components if c.get("style") == 3]
        screen = await club.use(club.ada, screen, *chance.choice(green or ways))
    assert ways_on(screen, "practise")
    assert english(club, seen) == {}
