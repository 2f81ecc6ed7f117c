"""Every installed language through the real bot, four at a table. Made-up ones fill the seats left over."""

from itertools import cycle
from random import Random

import pytest

from bot.catalog import GAMES
from bot.i18n import languages
from tests import pseudo
from tests.discord_ui.languages.readers import faults, ways_on

SHIPPED = sorted(file.parent.name for file in languages.FOLDER.glob(f"*/{languages.MESSAGES}"))
_SPARE = [code for code in pseudo.CODES if code not in SHIPPED]
TABLES = [[*SHIPPED[at : at + 4], *_SPARE][:4] for at in range(0, len(SHIPPED) or 1, 4)]
_TURNS_IN_A_LANGUAGE = 5  # before the server changes to the next
GREEN = 3


@pytest.fixture(autouse=True)
def made_up():
    with pseudo.installed([code for table in TABLES for code in table if code not in SHIPPED]):
        yield


@pytest.mark.parametrize("codes", TABLES, ids="-".join)
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_in_four_languages_at_once(club, game, codes):
    chance, found, posted = Random(0), set(), 0
    club.locales = {person.id: code for person, code in zip(club.people, codes, strict=False)}
    servers = cycle(codes)

    async def look(who, answer):
        club.env.bot.throttle.refill(who.id)
        found.update(faults(club.locales[who.id], screen := await answer))
        return screen

    async def look_around(who):
        for command in ("hand", "board", "log", "games"):
            await look(who, club.slash(who, command))
        screen = await club.slash(who, "play")
        for _ in range(3):
            if ways := ways_on(screen, "info"):
                screen = await look(who, club.use(who, screen, *ways[-1]))

    await club.slash(club.mod, "mod settings", language=(server := next(servers)), fold_posts=False)
    await club.slash(club.ada, "preferences", pings="dm")
    await club.slash(club.bo, "preferences", pings="dm")
    people, turns = await club.start(4, game=game, rated=False), 0
    while awaited := await club.awaited():
        who, turns = awaited[0], turns + 1
        if turns % _TURNS_IN_A_LANGUAGE == 0:
            found |= faults(server, *(posts := club.posts())[posted:])
            await club.slash(club.mod, "mod settings", language=(server := next(servers)))
            await club.slash(who, "preferences", text=chance.random() < 0.5)
            await look_around(who) if turns % 15 == 0 else None
            posted = len(posts)
        screen = await look(who, club.slash(who, "play"))
        while ways := ways_on(screen, "pick"):
            screen = await look(who, club.use(who, screen, *chance.choice(ways)))
    found |= faults(server, *club.posts()[posted:])
    for who in people:
        for command in ("play", "game history", "stats", "leaderboard"):
            await look(who, club.slash(who, command))
        found |= faults(club.locales[who.id], *club.dms(who))
    assert (await club.table()).status == "finished"
    assert club.dms(club.ada)
    assert club.dms(club.bo)
    assert turns > 4 * _TURNS_IN_A_LANGUAGE
    assert not found, "\n".join(sorted(found)[:30])


@pytest.mark.parametrize("code", dict.fromkeys(code for table in TABLES for code in table))
async def test_help_the_rules_and_the_lessons_fit(club, code):
    who = club.ada
    club.locales[who.id] = code
    shown = [await club.slash(who, "help")]
    for game in GAMES:
        rules = await club.slash(who, "rules", game=game)
        for control, topic in rules.options:
            club.env.bot.throttle.refill(who.id)
            shown.append(await club.use(who, rules, control, topic["value"]))
        shown.append(screen := await club.slash(who, "learn", game=game))
        while ways_on(screen, "pick"):
            club.env.bot.throttle.refill(who.id)
            shown.append(screen := await club.use(who, screen, *pointed_at(screen)))
        assert ways_on(screen, "practise")
    found = faults(code, *shown)
    assert not found, "\n".join(sorted(found)[:30])


async def test_a_word_of_another_language_and_a_text_that_is_cut_are_noticed(club, monkeypatch):
    assert faults(TABLES[0][0], await club.slash(club.ada, "help"))
    assert not faults("en", await club.slash(club.ada, "help"))
    monkeypatch.setattr("bot.discord_ui.messages.screen._MOST_TEXT", 500)
    assert [fault[:9] for fault in faults("en", await club.slash(club.ada, "help"))] == ["en is cut"]


def pointed_at(screen):
    buttons = [(part["custom_id"], None) for part in screen.components if part.get("style") == GREEN]
    options = [
        (control, o["value"]) for control, o in screen.options if o.get("emoji", {}).get("name") == "👉"
    ]
    return (buttons + options)[0]
