"""Private text follows the member, DMs their recipient, and all that is public the server."""

import json
import re
import sqlite3

import pytest
from simcord.backend import serializers

from bot.i18n.languages import installed
from bot.sessions.model.pace import DAY
from bot.sessions.store.people import People
from bot.sessions.workers.scheduler import Unreachable
from tests import pseudo
from tests.discord_ui.languages.readers import faults, foreign, ways_on
from tests.discord_ui.players import blunder_at_the_end, draw, play_out
from tests.discord_ui.tournaments.cups import Cup

GREEK, RUSSIAN = pseudo.CODE, pseudo.LONG


@pytest.fixture(autouse=True)
def made_up():
    with pseudo.installed([GREEK, RUSSIAN]):
        yield


def is_in(code, *screens):
    assert screens
    assert not faults(code, *screens)
    assert all(faults(GREEK if code == "en" else "en", screen) for screen in screens), "it has no words"
    return True


def stored(club, who):
    return [json.loads(text) for (text,) in club.sql("SELECT preferences FROM people WHERE user = ?", who.id)]


@pytest.mark.parametrize(
    ("locale", "code"), [("el", GREEK), ("el-419", GREEK), ("en-GB", "en"), ("tlh", "en")]
)
async def test_an_answer_follows_discord_and_nothing_is_kept_of_someone_who_only_looks(club, locale, code):
    club.locales[club.ada.id] = locale
    assert is_in(code, await club.slash(club.ada, "help"), await club.slash(club.ada, "play"))
    assert stored(club, club.ada) == []


async def test_a_preference_overrides_discord_from_its_own_answer_on(club, pair):
    who = pair[0]
    club.locales[who.id] = GREEK
    answer = await club.slash(who, "preferences", language=RUSSIAN)
    assert "Русский" in answer.text
    assert is_in(RUSSIAN, answer, await club.slash(who, "play"), await club.slash(who, "game start"))
    labels = await club.suggest(who, "amsterdam draw", "card")
    assert not foreign(RUSSIAN, *labels)
    assert foreign(GREEK, *labels)
    assert "Language: English" in (await club.slash(who, "preferences", language="en")).text
    assert is_in(GREEK, await club.slash(who, "preferences", language="auto"))


async def test_refusals_that_come_before_any_work_follow_the_preference(club):
    await club.slash(club.ada, "preferences", language=GREEK)
    club.env.bot.throttle.admit(club.ada.id, 1000)
    too_fast = await club.slash(club.ada, "help")
    club.env.bot.health.closing = True
    restarting = await club.slash(club.ada, "help")
    assert "`" not in too_fast.text + restarting.text, "neither is the help"
    assert is_in(GREEK, too_fast, restarting)


async def test_without_the_database_an_answer_follows_discord(club, monkeypatch):
    async def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(People, "preferences", fail)
    club.locales[club.ada.id] = GREEK
    assert is_in(GREEK, await club.slash(club.ada, "help"))


async def test_each_language_is_offered_in_its_own_words_and_read_however_it_is_typed(club):
    offered = await club.suggest(club.ada, "preferences", "language")
    assert list(offered.items())[:2] == [("Automatic: as in Discord", "auto"), ("English", "en")]
    assert await club.suggest(club.mod, "mod settings", "language", "gree") == {"Ελληνικά": GREEK}
    for typed in ("EL", " greek ", "Ελληνικά", "ελληνικα", "el-GR"):
        await club.slash(club.ada, "preferences", language="en")
        assert is_in(GREEK, await club.slash(club.ada, "preferences", language=typed))
    for label in await club.suggest(
        club.ada, "preferences", "language", "auto"
    ):  # a phone may send the label
        assert "automatic, now English" in (await club.slash(club.ada, "preferences", language=label)).text
    for who, command in ((club.ada, "preferences"), (club.mod, "mod settings")):
        assert "`el` (Ελληνικά)" in (await club.slash(who, command, language="Klingon")).text
    assert stored(club, club.ada) == [{}]


async def test_dms_follow_the_locale_last_seen_which_is_written_once_and_is_forgotten(
    club, pair, monkeypatch
):
    first, second = pair
    await club.slash(second, "preferences", pings="dm")
    saved, save = [], People.set_preferences
    monkeypatch.setattr(People, "set_preferences", lambda *given: saved.append(given) or save(*given))
    club.locales[second.id] = GREEK
    for command in ("game start", "hand", "hand"):  # the first is refused
        await club.slash(second, command)
        assert len(saved) == 1
    await club.restart()
    await draw(club, first)
    assert is_in(GREEK, club.dms(second)[-1])
    assert is_in("en", club.post())
    club.locales[second.id] = RUSSIAN
    await club.slash(second, "forget-me", confirm=True)
    assert stored(club, second) == []


@pytest.mark.usefixtures("slow_beats")
async def test_invitations_and_digests_follow_their_recipient(club):
    club.locales[club.bo.id] = GREEK
    await club.slash(club.bo, "preferences", pings="dm")
    await club.slash(club.cy, "preferences", pings="digest", language=RUSSIAN)
    await club.slash(club.ada, "game new", game="amsterdam", seats=3, invite=club.bo, turn_time="7 days")
    assert is_in(GREEK, *club.dms(club.bo))
    for who in (club.bo, club.cy):
        await club.slash(who, "game join")
    await club.wait(DAY)
    assert is_in(RUSSIAN, *club.dms(club.cy))
    assert is_in("en", *club.posts())


async def test_all_that_is_public_follows_the_server_whoever_taps(club):
    log = club.guild.create_text_channel("log")
    club.locales = {person.id: RUSSIAN for person in (*club.people, club.mod)}
    assert is_in(RUSSIAN, await club.slash(club.mod, "mod settings", language=GREEK, log_channel=log))
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.use(club.bo, club.lobby(), *ways_on(club.lobby(), "join")[0])
    await club.slash(club.ada, "game add-computer")
    assert is_in(GREEK, club.lobby())
    await club.slash(club.cy, "game new", game="tramways", thread=True)
    (thread,) = club.channel.threads
    assert foreign("en", thread.name)
    assert not foreign(GREEK, thread.name)
    await club.slash(club.ada, "game start")
    await club.wait(3 * DAY)
    await club.slash(club.mod, "mod nudge")
    await play_out(club)
    stats, before = await club.slash(club.ada, "stats"), len(club.posts())
    assert is_in(RUSSIAN, await club.use(club.ada, stats, *ways_on(stats, "share")[0]))
    assert len(club.posts()) == before + 1
    assert is_in(GREEK, *club.posts(), *club.posts(thread), *club.posts(log))
    assert "Ελληνικά" in club.posts(log)[0].text

    file = (await club.slash(club.ada, "game export")).file
    assert "Computer 1" in [player["name"] for player in json.loads(file)["players"]]
    with sqlite3.connect(club.path) as connection:
        tables = [
            name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        values = [
            value for name in tables for row in connection.execute(f"SELECT * FROM {name}") for value in row
        ]
    texts = [value.decode(errors="ignore") if isinstance(value, bytes) else str(value) for value in values]
    assert not re.findall("[\u0370-\u04ff]{5}", " ".join(texts)), "a translated word is stored"


async def test_only_a_moderator_changes_the_servers_language_and_it_can_be_put_back(club):
    await club.slash(club.ada, "mod settings", language=GREEK)
    assert "Language of posts: English" in (await club.slash(club.mod, "mod settings")).text
    await club.slash(club.mod, "mod settings", language=GREEK)
    assert "Language of posts: Ελληνικά" in (await club.slash(club.mod, "mod audit")).text
    assert "Language of posts: English" in (await club.slash(club.mod, "mod settings", reset="language")).text


async def test_auto_follows_the_servers_own_locale_as_it_changes(club, pair):
    async def set_locale(locale):
        club.env.backend.edit_guild(club.guild.id, {"preferred_locale": locale})
        await club.env.settle()

    await set_locale(GREEK)
    await draw(club, pair[0])
    assert is_in("en", club.post())
    assert "at present: Ελληνικά" in (await club.slash(club.mod, "mod settings", language="auto")).text
    await draw(club, pair[1])
    assert is_in(GREEK, club.post())
    await set_locale(RUSSIAN)
    await draw(club, pair[0])
    assert is_in(RUSSIAN, club.post())
    club.env.backend.get_guild(club.guild.id).preferred_locale = "ja"  # while the bot is not listening
    await club.restart()
    await draw(club, pair[1])
    assert is_in("en", club.post())


async def test_auto_outlasts_an_outage_of_the_server_and_learns_what_changed_during_it(club):
    backend, bot = club.env.backend, club.env.bot
    backend.edit_guild(club.guild.id, {"preferred_locale": GREEK})
    await club.slash(club.mod, "mod settings", language="auto")
    bot._connection._add_guild_from_data({"id": club.guild.id, "unavailable": True})  # as READY lists it
    with club.env._bot_scope():
        await bot.on_ready()
    assert club.sql("SELECT locale FROM servers") == [(GREEK,)]
    payload = serializers.guild_create_payload(backend, backend.get_guild(club.guild.id))
    backend.emit("GUILD_CREATE", payload | {"preferred_locale": RUSSIAN})
    await club.env.settle()
    assert club.sql("SELECT locale FROM servers") == [(RUSSIAN,)]


async def test_a_share_that_is_refused_says_so_in_the_members_language(club, pair, monkeypatch):
    await club.slash(club.mod, "mod settings", language=GREEK)
    await club.slash(club.mod, "mod end", score=True)
    monkeypatch.setattr("bot.sessions.workers.heavy._MOST_ASKED", 0)
    refusal = await club.use(club.ada, club.post(), "share:1:replay:")
    assert "Too many of this server's requests" in refusal.text


async def test_a_kept_review_and_a_hint_are_told_in_the_language_of_the_moment(club):
    await club.start(2, game="tramways", rated=False)
    who = (await club.awaited())[0]
    for code in installed():
        club.locales[who.id] = code
        club.env.bot.throttle.refill(who.id)
        assert is_in(code, await club.slash(who, "hint"))
    await blunder_at_the_end(club, who)
    for code in reversed(installed()):
        club.locales[who.id] = code
        club.env.bot.throttle.refill(who.id)
        review = await club.slash(who, "game review")
        assert is_in(code, review, await club.use(who, review, *ways_on(review, "mistake")[0]))
    assert len(club.sql("SELECT 1 FROM reviews")) == 1


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
async def test_no_picture_is_reused_for_another_language(club, game):
    await club.start(2, game=game)
    await play_out(club, until=lambda table: table.entries > 25)
    who, drawn = (await club.awaited())[0], {}
    for code in ("en", GREEK, RUSSIAN, GREEK, "en"):
        club.locales[who.id] = code
        pictures = tuple((await club.slash(who, "hand")).pictures)
        assert drawn.setdefault(code, pictures) == pictures
    assert len(set(drawn.values())) == 3


async def test_a_thread_whose_answer_was_lost_is_found_after_the_language_has_changed(club, monkeypatch):
    cup = await Cup.open(club, 4, seats=4, rounds=1)

    async def lost(*_):
        raise Unreachable

    with monkeypatch.context() as patched:
        patched.setattr("discord.Thread.add_user", lost)
        await cup.say(cup.organiser, "start")
    (thread,) = club.channel.threads
    await club.slash(club.mod, "mod settings", language=GREEK)
    await club.wait(60)
    assert [each.id for each in club.channel.threads] == [thread.id]
    assert is_in(GREEK, club.post(thread))
