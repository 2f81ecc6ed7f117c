"""People who play knowing only what the bot shows them."""

import math
import re
from random import Random

from bot.sessions.model.log import Kind
from bot.sessions.model.pace import HOUR
from bot.sessions.model.snapshots import encode
from bot.sessions.play.moves import make_move


async def step_by_buttons(club, who, panel, chance, avoiding=None):
    """Use one control of a panel at random."""
    aside = ("Back", "Hint", "Rules", "Details", "Learn to play", avoiding)
    ways_on = [(control, None) for label, control in panel.buttons.items() if label not in aside]
    ways_on += [(control, option["value"]) for control, option in panel.options]
    after = await club.use(who, panel, *chance.choice(ways_on))
    assert after.id == panel.id, "the panel is edited in place"
    assert "changed nothing" not in after.text
    return after


async def all_details(club, who, panel):
    """Each page, by way of the panel's button."""
    pages = [await club.tap(who, panel, "Details")]
    while onward := [c for c in pages[-1].components if (c.get("emoji") or {}).get("name") == "▶️"]:
        pages.append(await club.use(who, pages[-1], onward[0]["custom_id"]))
    return pages


def is_waiting(panel):
    return "Refresh" in panel.buttons or "See the final score" in panel.buttons


async def turn_by_buttons(club, who, chance, avoiding=None):
    """Against computers the panel comes back with the next turn, so a new post ends this one too."""
    panel = await club.tap(who, post := club.post(), "Play")
    while not is_waiting(panel) and club.post().id == post.id:
        panel = await step_by_buttons(club, who, panel, chance, avoiding)


async def amsterdam_move_by_command(club, who, chance):
    if keeps := await club.suggest(who, "amsterdam keep", "contracts"):
        return await club.slash(who, "amsterdam keep", contracts=chance.choice(list(keeps.values())))
    routes = list((await club.suggest(who, "amsterdam claim", "route")).values())
    cards = list((await club.suggest(who, "amsterdam draw", "card")).values())
    if routes and (not cards or chance.random() < 0.5):
        route = chance.choice(routes)
        ways = await club.suggest(who, "amsterdam claim", "pay", route=route)
        return await club.slash(who, "amsterdam claim", route=route, pay=chance.choice(list(ways.values())))
    if not cards or (routes and chance.random() < 0.2):
        return await club.slash(who, "amsterdam contracts")
    return await club.slash(who, "amsterdam draw", card=chance.choice(cards))


async def play_out(club, until=lambda table: False):
    """To the end, straight through the gate, for tests that are about what comes after."""
    while (table := await club.table()).to_act and not until(table):
        with club.env._bot_scope():
            async with club.env.bot.gate.change(table.id) as table:
                while (seats := [s for s in table.to_act if table.seats[s].user]) and not until(table):
                    action = table.game.opponents["normal"](table.view(seats[0]), Random(0))
                    make_move(table, seats[0], table.seats[seats[0]].prompt, action, Kind.PERSON)
        await club.env.settle()


async def rating(club, person):
    found = re.search(r"Rating \*\*(-?\d+)", (await club.slash(club.ed, "stats", player=person)).text)
    return found and int(found[1])


async def first_turn(club, **options):
    """Two people in seat order, and a function that lists the pings from now on, in hours."""
    people = await club.start(2, **options)
    await club.slash(people[1], "amsterdam keep", contracts="A")
    earlier, began = len(club.pings()), round(club.now)
    await club.slash(people[0], "amsterdam keep", contracts="A")
    return *people, lambda: [((when - began) / HOUR, name, how) for when, name, how in club.pings()[earlier:]]


async def draw(club, who):
    for _ in range(2):
        await club.slash(who, "amsterdam draw", card="deck")


async def claim(club, who):
    route = next(iter((await club.suggest(who, "amsterdam claim", "route")).values()))
    return await club.slash(who, "amsterdam claim", route=route)


async def plan(club, who, *labels):
    panel = await club.slash(who, "plan")
    for label in labels:
        in_list = any(option["label"].startswith(label) for _, option in panel.options)
        panel = await (club.choose if in_list else club.tap)(who, panel, label)
    return panel


async def played(club):
    """Two people at their first turn, with a log that can be played again."""
    people = await club.start(2)
    for person in people:
        await club.slash(person, "amsterdam keep", contracts="both")
    return people


async def blunder_at_the_end(club, who):
    """Stand-ins make every move but one, with which `who` passes up their last chance of 3 points at once."""
    table = await club.table()
    rules, seat = table.game.rules, table.seat_of(who.id)

    def score(state, *actions):
        state = table.codec.state(encode(state))
        for action in actions:
            rules.apply(state, seat, action)
        rules.conclude(state)
        return rules.result(state).scores[seat]

    def play(idle_from):
        state, moves, last_chance = table.first_state(), [], None
        while seats := rules.to_act(state):
            view = rules.view(state, seats[0])
            action = table.game.opponents["normal"](view, Random(0))
            if seats[0] == seat and score(state, action) >= score(state) + 3:
                last_chance, club.before_blunder = len(moves), view
            if seats[0] == seat and len(moves) >= idle_from:
                action = rules.safe_move(view)
            rules.apply(state, seats[0], action)
            moves.append((seats[0], action))
        return moves, last_chance

    moves, blunder = play(idle_from=play(math.inf)[1] - 8)  # so that there is much to do at the end
    with club.env._bot_scope():
        async with club.env.bot.gate.change(table.id) as table:
            for place, (mover, action) in enumerate(moves):
                by = Kind.PERSON if place == blunder else Kind.STAND_IN
                make_move(table, mover, table.seats[mover].prompt, action, by)
    await club.env.settle()
    return table
