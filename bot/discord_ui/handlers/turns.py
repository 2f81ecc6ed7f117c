"""A player's private panel: their map, what changed, what they hold, and their next choice."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import Row, button, control_id, rows
from bot.discord_ui.messages.lobby import lobby_screen
from bot.discord_ui.messages.log import latest, story
from bot.discord_ui.messages.menu_controls import Step, menu_rows
from bot.discord_ui.messages.names import marked, names_at
from bot.discord_ui.messages.screen import Part, Screen
from bot.discord_ui.permissions import lacking_here
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.model.table import Damaged, Status, Table
from bot.sessions.play.moves import make_move, require_live, require_turn
from bot.sessions.play.plans import can_plan

_MOST_RECAP_LINES = 12


async def play(context: Context, notice: str = "") -> Screen:
    table = await context.table()
    if table.status is Status.LOBBY:
        return lobby_screen(table)
    if table.status is Status.FINISHED:
        return Screen([*public.board_parts(table), notice, *public.buttons(table)])
    require_live(table)
    return await panel(context, table, table.seat_of(context.member.id), notice)


async def pick(context: Context, *arguments: str) -> Screen:
    table = await context.table()
    step = own_step(context, table, arguments)
    try:
        return await advance(context, table, step)
    except Damaged:
        raise
    except Refused as refusal:
        return await play(context, f"⚠️ {refusal}")


def own_step(context: Context, table: Table, arguments: tuple[str, ...], verb: str = "pick") -> Step:
    step = Step.read(table.id, arguments, verb)
    if table.seat_of(context.member.id) != step.seat:
        raise Refused("That control belongs to another player. Use `/play` for your own.")
    return step


async def advance(context: Context, table: Table, step: Step) -> Screen:
    """Follow picks, tapped or typed: to the next menu, or through the gate if they make a move."""
    require_turn(table, step.seat, step.prompt)
    outcome = follow(table.game.menus.compose(table.view(step.seat)), step.picks)
    if isinstance(outcome, Menu):
        return await panel(context, table, step.seat, opened=(outcome, step))
    async with context.gate.change(table.id) as table:
        events = make_move(table, step.seat, step.prompt, outcome, Kind.PERSON)
    context.services.throttle.refill(context.member.id)
    done = table.game.text.describe(table.view(None), events, names_at(table, you=step.seat))
    return await panel(context, table, step.seat, "\n".join(done), just_moved=True)


async def panel(
    context: Context,
    table: Table,
    seat: int,
    notice: str = "",
    opened: tuple[Menu, Step] | None = None,
    *,
    just_moved: bool = False,
) -> Screen:
    """The words stand under the picture, since the foot of a message is what a phone shows."""
    view, player = table.view(seat), table.seats[seat]
    if opened is None and seat in table.to_act and player.present:
        opened = next(table.game.menus.compose(view)), Step(table.id, seat, player.prompt)
    composing, in_words = bool(opened and opened[1].picks), table.preferences_of(player).text

    parts: list[Part] = [
        f"### {marked(seat, table.game.text.headline(view) if table.is_live else 'The game is over')}"
    ]
    if in_words:
        parts.append("" if composing else "\n".join(table.game.text.table_in_words(view)))
    elif opened or not just_moved:  # after a finished turn, the channel has the board
        parts.append(table.game.scene(view, opened[0].draft if opened else None))
    if not (composing or just_moved):
        parts.append(await _recap(context, table, seat))
    if not composing:
        parts.append("\n".join(table.game.text.holdings(view)))
    foot = (
        notice,
        lacking_here(context.interaction),
        opened[0].question if opened else public.awaited(table),
    )
    parts.append("\n".join(filter(None, foot)))
    extras = [button("Board in words", control_id("words", table.id, 1))] * (in_words and not composing)
    return Screen(
        [*parts, *(menu_rows(*opened, *extras) if opened else [*_waiting(table, seat), *rows(extras)])]
    )


def _waiting(table: Table, seat: int) -> list[Row]:
    if table.seats[seat].away:
        return rows([button("I am back", control_id("back", table.id), style="primary")])
    if table.status is not Status.PLAYING and table.is_live:
        return public.buttons(table)
    onward = button("Refresh" if table.is_live else "See the final score", control_id("play", table.id))
    plan = button("My plan" if table.seats[seat].plan else "Plan ahead", control_id("plans", table.id))
    return rows([onward, plan] if table.seats[seat].plan or can_plan(table, seat) else [onward])


async def _recap(context: Context, table: Table, seat: int) -> str:
    player = table.seats[seat]
    entries = await context.store.tables.entries(table, player.recap_from, table.entries)
    lines = story(table, entries, you=player.user)
    title = "-# Since your last turn" if player.recap_from else "-# So far"
    reports = [f"🗒️ {report}" for report in player.plan_reports]
    return "\n".join([title, latest(lines, _MOST_RECAP_LINES), *reports] if lines else reports)
