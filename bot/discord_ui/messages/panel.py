"""A player's private panel: their map, what changed, what they hold, and their next choice."""

from collections.abc import Sequence

from bot.catalog import View
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import Button, button, control_id, rows
from bot.discord_ui.messages.details import details_button
from bot.discord_ui.messages.hint import hint_button
from bot.discord_ui.messages.learning import lesson_offer
from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.menu_controls import Place, menu_rows
from bot.discord_ui.messages.names import marked, names_at
from bot.discord_ui.messages.rules import rule_button
from bot.discord_ui.messages.screen import Part, Screen, say
from bot.discord_ui.messages.votes import vote_buttons
from bot.games.menus import Menu
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.log import Entry
from bot.sessions.model.preferences import Preferences
from bot.sessions.model.seat import PLAN_DROPPED, Seat
from bot.sessions.model.table import Status, Table
from bot.sessions.play.plans import can_plan
from bot.sessions.play.turns import Step, waits_for_computers
from bot.sessions.workers.painter import Picture

_MOST_RECAP_LINES = 12


def panel_screen(
    table: Table,
    seat: int,
    notice: str,
    recap: Sequence[Entry] | None,
    opened: tuple[Menu, Place] | None = None,
    *,
    done: str = "",
    waiting: int = 0,
) -> Screen:
    """The words stand under the picture, since the foot of a message is what a phone shows.

    Straight after a move there is no `recap`, or one of what followed the move that was `done`.
    `waiting` is how many other games wait for them.
    """
    text, view, player = table.game.text, table.view(seat), table.seats[seat]
    if opened is None and seat in table.to_act and player.present:
        opened = next(table.game.menus.compose(view)), Place("pick", table.id, Step(seat, player.prompt))
    composing, in_words = bool(opened and opened[1].step.picks), table.preferences_of(player).text

    parts: list[Part] = [
        "### " + marked(seat, text.headline(view) if table.is_live else tr("The game is over"))
    ]
    if in_words:
        parts.append("" if composing else lines(*text.table_in_words(view)))
    elif opened or recap is not None:  # after a finished turn, the channel has the board
        parts.append(Picture(table, seat, opened[0].draft if opened else None))
    if not composing:
        parts += [
            "" if recap is None else _recap(table, view, player, recap, done),
            lines(*text.holdings(view), _time_left(table, player)),
            public.open_votes(table) if opened else "",
        ]
    asked = opened[0].wording(names_at(table), picture=not in_words) if opened else public.awaited(table)
    parts.append(lines(notice, asked))
    place = opened[1] if opened else Place("pick", table.id, Step(seat, player.prompt))
    onward = next_game_button(table, waiting)
    extras = hint_button(table) if opened and not (composing or table.is_lesson) else []
    extras += [rule_button(place)] if opened else []
    extras += [details_button(place)] if table.is_live else []
    if not composing:
        extras += vote_buttons(table, seat) or lesson_offer(table, player)  # there is no room for both
    if in_words and not composing:
        extras.append(button(tr("Board in words"), control_id("words", table.id, 1)))
    return Screen(
        [
            *parts,
            *(
                menu_rows(*opened, *extras, *onward)
                if opened
                else [*rows(onward), *rows([*_waiting(table, seat), *extras])]
            ),
        ]
    )


def plan_menu_screen(table: Table, menu: Menu, place: Place) -> Screen:
    text, view = table.game.text, table.view(place.step.seat)
    in_words = table.preferences_of(table.seats[place.step.seat]).text
    picture = lines(*text.table_in_words(view)) if in_words else Picture(table, place.step.seat, menu.draft)
    asked = menu.wording(names_at(table), picture=not in_words)
    controls = menu_rows(menu, place, rule_button(place), details_button(place))
    return Screen([picture, lines(*text.holdings(view)), asked, *controls])


def plan_screen(table: Table, seat: int, heading: str) -> Screen:
    plan, afresh = table.codec.plan(table.seats[seat].plan or b""), Step(seat, table.seats[seat].prompt)
    controls = [
        button(tr("Make a new plan"), Place("plan", table.id, afresh).control_id()),
        button(tr("Drop it"), control_id("unplan", table.id)),
    ]
    return say(lines(heading, *table.game.text.plan_in_words(table.view(seat), plan)), *rows(controls))


def next_game_button(table: Table, waiting: int) -> list[Button]:
    label = tr("Next game ({count} waiting)", count=waiting)
    return [button(label, control_id("next", "", table.id), style="primary")] if waiting else []


def dms_closed_note(preferences: Preferences, now: float) -> str:
    if preferences.pings_at(now) is preferences.pings:
        return ""
    return "-# " + tr(
        "I could not send you a DM, so you are pinged in the game's channel. Allow DMs from the server "
        "and choose `pings` in `/preferences` again, or choose `pings:channel` to stop this note."
    )


def _waiting(table: Table, seat: int) -> list[Button]:
    if table.seats[seat].away:
        return [button(tr("I am back"), control_id("back", table.id), style="primary")]
    if table.status is not Status.PLAYING and table.is_live:
        return public.offered(table)
    controls = [
        button(tr("Refresh") if table.is_live else tr("See the final score"), control_id("play", table.id))
    ]
    if (planned := table.seats[seat].plan) or (
        can_plan(table, seat) and not waits_for_computers(table, seat)
    ):
        controls.append(button(tr("My plan") if planned else tr("Plan ahead"), control_id("plans", table.id)))
    return controls


def _time_left(table: Table, player: Seat) -> str:
    if not (table.pace.time_bank and table.is_live):
        return ""
    return tr("⏱️ Your time bank: **{time}** left", time=public.bank_of(table, player))


def _recap(table: Table, view: View, player: Seat, entries: Sequence[Entry], done: str) -> str:
    happened = latest(log_lines(table, entries, you=player.user), _MOST_RECAP_LINES)
    title = tr("Since your last turn") if player.recap_from else tr("So far")
    reports = (
        tr("Your plan was dropped, since the game was taken back or you went away.")
        if report == PLAN_DROPPED
        else table.game.text.report_in_words(view, report)
        for report in player.plan_reports
    )
    return lines(done or (happened and f"-# {title}"), happened, *(f"🗒️ {report}" for report in reports))
