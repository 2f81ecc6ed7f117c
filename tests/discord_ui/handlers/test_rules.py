import pytest

from bot.catalog import GAMES
from bot.games.rulebook import indexed, sections

AMSTERDAM, TRAMWAYS = "### Ticket to Ride: Amsterdam · ", "### Tramways · "


async def test_a_word_finds_its_rule_in_whichever_game_has_it(club):
    for typed, heading, said in (
        ("bid", TRAMWAYS + "Auction", "bid"),
        ("WORKERS", TRAMWAYS + "Administration", "worker"),
        ("wroker", TRAMWAYS + "Administration", "worker"),
        (" strip ", TRAMWAYS + "Cards", "strip"),
        ("how do I bid?", TRAMWAYS + "Auction", "bid"),
        ("auction card", TRAMWAYS + "Auction", "Auction card"),
        ("How do I win?", AMSTERDAM + "Scoring", "win"),
        ("wild", AMSTERDAM + "Cards", "wild"),
        ("Last  round", AMSTERDAM + "Scoring", "one more turn"),
        ("draw cards", AMSTERDAM + "Cards", "two cards"),
        ("TRAMWAYS", TRAMWAYS + "Overview", "six rounds"),
        ("shuffled", AMSTERDAM + "Cards", "shuffled"),
    ):
        text = (await club.slash(club.ed, "rules", topic=typed)).text
        assert text.startswith(heading + "\n"), typed
        assert said in text
    for typed in ("?", "zebra"):
        assert "no such topic" in (await club.slash(club.ed, "rules", topic=typed)).text
    assert "no such topic" in (await club.slash(club.ed, "rules", topic="bid", game="amsterdam")).text
    refusal = (await club.slash(club.ed, "rules", topic="undo")).text
    assert "Amsterdam has Overview" in refusal
    assert "/help" in refusal


async def test_this_channels_game_comes_first_and_a_suggestion_opens_what_it_says(club):
    await club.start(game="tramways")
    assert (await club.slash(club.ed, "rules", topic="last round")).text.startswith(TRAMWAYS)
    offered = await club.suggest(club.ed, "rules", "topic", "last ro")
    assert len(offered) == 2
    for label, value in offered.items():
        heading = (await club.slash(club.ed, "rules", topic=value)).text.splitlines()[0]
        assert label == f"last round ({heading.removeprefix('### ')})"


async def test_the_first_question_of_tramways_opens_a_rule_that_explains_it(club):
    await club.start(game="tramways")
    panel = await club.slash(first := (await club.awaited())[0], "play")
    assert "Open a Ticket Book" in panel.text
    rule = (await club.tap(first, panel, "Rules")).text
    assert "**Ticket Books**" in rule
    assert "**Development cards**" in rule


@pytest.mark.parametrize("key", GAMES)
def test_the_index_names_real_topics_and_each_word_once(key):
    text = GAMES[key].text
    assert set(text.INDEX) <= set(sections(text.RULEBOOK))
    assert len(dict(indexed(text.INDEX))) == sum(len(words().split(",")) for words in text.INDEX.values())
