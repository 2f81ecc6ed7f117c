"""A player's private panel: what changed, their map, what they hold, and their next choice."""

from collections.abc import Sequence

from bot.discord_ui import public
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.menu_controls import Step, menu_rows
from bot.discord_ui.names import marked, names_at
from bot.discord_ui.permissions import lacking_here
from bot.discord_ui.screen import Part, Screen
from bot.discord_ui.story import latest, story
from bot.discord_ui.visit import Visit
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.sessions.moves import make_move, require_playing, require_turn
from bot.sessions.table import Kind, Status, Table

_MOST_RECAP_LINES = 12


async def play(visit: Visit) -> Screen:
    table = await visit.table()
    if table.status is Status.LOBBY:
        return public.lobby_screen(table)
    if table.status is Status.FINISHED:
        return Screen(public.board_parts(table))
    require_playing(table)
    return await panel(visit, table, table.seat_of(visit.member.id))


async def pick(visit: Visit, *arguments: str) -> Screen:
    table = await visit.table()
    step = Step.read(table.id, arguments)
    if table.seat_of(visit.member.id) != step.seat:
        raise Refused("That control belongs to another player. Use `/play` for your own.")
    try:
        return await advance(visit, table, step)
    except Refused as refusal:
        table = await visit.table()
        require_playing(table)
        return await panel(visit, table, table.seat_of(visit.member.id), f"⚠️ {refusal}")


async def advance(visit: Visit, table: Table, step: Step) -> Screen:
    """Follow picks, tapped or typed: to the next menu, or through the gate if they make a move."""
    require_turn(table, step.seat, step.prompt)
    rules = table.kind.rules
    outcome = follow(rules.compose(table.view(step.seat)), step.picks)
    if isinstance(outcome, Menu):
        return await panel(visit, table, step.seat, opened=(outcome, step))
    async with visit.gate.change(table.id) as table:
        events = make_move(table, step.seat, step.prompt, outcome, Kind.PERSON)
    done = rules.describe(table.view(None), events, names_at(table, you=step.seat))
    return await panel(visit, table, step.seat, "\n".join(done), recap=False)


async def panel(
    visit: Visit,
    table: Table,
    seat: int,
    notice: str = "",
    opened: tuple[Menu, Step] | None = None,
    recap: bool = True,
) -> Screen:
    """The notice stands by the controls, since the foot of a message is what a phone shows."""
    rules, view = table.kind.rules, table.view(seat)
    if opened is None and seat in table.to_act:
        opened = next(rules.compose(view)), Step(table.id, seat, table.seats[seat].prompt)

    headline = rules.headline(view) if table.to_act else "The game is over"
    top = [f"### {marked(seat, headline)}"]
    composing = bool(opened and opened[1].picks)
    if recap and not composing:
        top += await _recap(visit, table, seat)
    parts: list[Part] = [
        "\n".join(top),
        table.kind.scene(view, opened[0].draft if opened else None),
        "" if composing else "\n".join(rules.holdings(view)),
        _foot(
            notice, lacking_here(visit.interaction), opened[0].question if opened else public.awaited(table)
        ),
    ]
    if opened:
        return Screen([*parts, *menu_rows(*opened)])
    onward = button("Refresh" if table.to_act else "See the final score", control_id("play", table.id))
    return Screen([*parts, *rows([onward])])


async def _recap(visit: Visit, table: Table, seat: int) -> Sequence[str]:
    since = table.seats[seat].recap_from
    lines = story(table, await visit.gate.store.entries(table, since, table.entries), you=seat)
    title = "-# Since your last turn" if since else "-# So far"
    return [title, latest(lines, _MOST_RECAP_LINES)] if lines else []


def _foot(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))
