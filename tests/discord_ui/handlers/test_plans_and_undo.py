import pytest

from bot.catalog import GAMES
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.text.terms import card_title
from tests.discord_ui.players import plan, played, turn_by_buttons
from tests.games.amsterdam.positions import hand


async def everything_others_see(club, rival):
    replies = [await club.slash(rival, name) for name in ("play", "board", "log", "games")]
    return [
        (seen.text, seen.picture)
        for seen in (*replies, await club.slash(club.mod, "mod list"), *club.posts())
    ]


async def test_a_plan_is_secret_until_played_then_spares_a_ping_and_reports_back(club, pair):
    first, second = pair
    async with club.rigging() as state:
        state.players[1].hand = hand(green=2)
    before = await everything_others_see(club, first)
    saved = await plan(club, second, "Dam – Spui", "Damrak – Waag", "Save for my next turn")
    assert "Otherwise, ask me" in saved.text
    assert "lapses after your next turn" in saved.text
    assert await everything_others_see(club, first) == before

    await club.slash(first, "amsterdam draw", card="wild")
    assert f"**{second.name}** claimed **Damrak – Waag**" in club.post().text
    assert "plan" not in club.post().text
    assert club.post().pings == [first.id]
    assert "Your plan claimed Damrak – Waag" in (await club.slash(second, "play")).text
    await club.slash(first, "amsterdam claim", route="dam spui")
    assert club.post().pings == [second.id]


async def test_a_plan_is_checked_again_when_its_turn_comes(club, pair):
    first, second = pair
    async with club.rigging() as state:
        state.players[1].hand = hand(red=3)
    await plan(club, second, "Dam – Spui", "Save for three")
    await club.slash(first, "amsterdam claim", route="dam spui")
    assert club.post().pings == [second.id]
    assert "Nothing in your plan could be done" in (await club.slash(second, "play")).text
    assert (await club.table()).seats[1].plan is None


async def test_a_plan_draws_its_colours_for_as_many_turns_as_it_says(club, pair):
    first, second = pair
    await plan(club, second, "Green", "Draw from the deck", "Save for three")
    pinged = []
    for _ in range(4):
        for _ in range(2):
            await club.slash(first, "amsterdam draw", card="deck")
        pinged += club.post().pings
    assert pinged == [first.id] * 3 + [second.id]
    assert "drew 🍀 green and a card from the deck" in (await club.slash(first, "log")).text


async def test_a_plan_can_be_dropped_and_is_not_made_on_ones_own_turn(club, pair):
    first, second = pair
    assert "your turn now" in (await club.slash(first, "plan")).text
    await club.tap(second, await plan(club, second, "Draw from the deck", "Save for my"), "Drop it")
    await club.slash(first, "amsterdam draw", card="wild")
    assert club.post().pings == [second.id]


async def tramways_auction(club):
    people = await club.start(2, game="tramways")
    while (await club.table()).state.phase is not Phase.AUCTION:
        await club.slash((await club.awaited())[0], "tramways take", card="A")
    return people


async def bid(club, who, amount):
    await club.tap(who, await club.slash(who, "tramways bid", amount=str(amount)), "Confirm")


async def test_a_tramways_plan_bids_within_its_total_takes_its_card_and_does_not_run_into_the_next_round(
    club,
):
    first, second = await tramways_auction(club)
    async with club.rigging() as state:
        state.showing = list(state.edition.auction[:2])  # no Void, which a plan leaves to its owner
    panel = await plan(
        club,
        second,
        "Bid or pass",
        "Up to $2",
        "Rank the Auction",
        "B · ",
        "Otherwise",
        "Take $2 in the first",
    )
    for label in ("Take only $2", "Do nothing"):
        panel = await club.choose(second, panel, label)
    assert "Round 1: Outbid the others for up to $2 in all" in (await club.tap(second, panel, "Save")).text
    pings = len(club.pings())
    await bid(club, first, 1)
    assert f"**{second.name}** bid **$2**" in club.post().text
    await bid(club, first, 3)
    assert f"**{second.name}** passed" in club.post().text
    while (table := await club.table()).state.round == 1:
        assert await club.awaited() == [first]
        action = table.game.rules.safe_move(table.view(0))
        command = {"Take": "take", "Income": "income", "Pass": "pass"}[type(action).__name__]
        options = {"card": card_title(table.state.edition.cards[action.card])} if command == "take" else {}
        await club.slash(first, f"tramways {command}", **options)
        assert (await club.table()).entries > table.entries
    assert {name for _, name, _ in club.pings()[pings:]} == {first.name}
    await club.slash(first, "tramways pass")
    assert table.seats[1].plan is None
    assert "Your plan bid $2" in (await club.slash(second, "play")).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_in_words(club, game, chance):
    await club.slash(club.ada, "preferences", text=True)
    await club.start(1, computers=1, game=game)
    while await club.awaited():
        await turn_by_buttons(club, club.ada, chance, avoiding="Board in words")
    private = [m for m in club.env.backend.messages[club.channel.id].values() if m.is_ephemeral]
    assert not any(message.attachments for message in private)
    words = await club.slash(club.bo, "board", text=True)
    assert not words.picture
    assert ("Free routes" if game == "amsterdam" else "Mountains:") in words.text


async def test_undo_takes_back_a_claim_and_tells_the_table(club):
    first, second = await played(club)
    before = (await club.table()).snapshot
    route = next(iter((await club.suggest(first, "amsterdam claim", "route")).values()))
    await club.slash(first, "amsterdam claim", route=route)
    theirs = await club.slash(second, "play")
    assert "has acted since" in (await club.slash(second, "undo")).text
    assert "Your turn" in (await club.slash(first, "undo")).text
    assert f"**{first.name}** took back their last move" in club.post().text
    assert (await club.table()).snapshot == before
    assert "earlier step" in (await club.tap(second, theirs, "Draw from deck")).text


@pytest.mark.parametrize(("command", "options"), [("draw", {"card": "deck"}), ("contracts", {})])
async def test_nothing_revealed_can_be_undone(club, command, options):
    first, _ = await played(club)
    await club.slash(first, f"amsterdam {command}", **options)
    before = club.stored()
    assert "revealed" in (await club.slash(first, "undo")).text
    assert club.stored() == before


async def test_a_tramways_bid_can_be_undone_but_not_the_opening_of_a_book(club):
    first, _ = await tramways_auction(club)
    before = (await club.table()).snapshot
    await bid(club, first, 1)
    await club.slash(first, "undo")
    assert (await club.table()).snapshot == before
    assert "revealed Development cards" in (await club.slash(first, "undo")).text
