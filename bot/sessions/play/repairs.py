"""What is wrong with a game, and whether a rewind would put it right."""

from contextlib import suppress
from enum import Enum, auto

from bot.catalog import State
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.sessions.gate import Gate
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Entry, sound_part
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Pause, Table
from bot.sessions.play import status
from bot.sessions.play.replay import replayed, standing_moves
from bot.sessions.store import Store
from bot.sessions.workers import heavy

# A rewind makes all else anew, from these and the log.
_NEEDED_TO_REWIND = {"key", "edition", "guild", "channel", "seed", "seed_only", "pace", "variants", "seats"}


class Repair(Enum):
    RESUME = auto()
    REWIND = auto()
    NONE = auto()


ADVICE = {
    Repair.RESUME: Template("Nothing in this game is damaged now. `/mod resume` starts it again."),
    Repair.REWIND: Template("This game cannot be loaded. `/mod rewind` can repair it."),
    Repair.NONE: Template(
        "This game cannot be loaded, and `/mod rewind` cannot repair it. "
        "The bot's operator may be able to, from a backup. `/mod end` frees its channel."
    ),
}


async def examine(store: Store, table: Table, *, replaying: bool = False) -> list[Entry]:
    """Note all its damage in the table, and return the moves that a rewind could go back to.

    A game that is known to be damaged is always played again, to see how far its log holds.
    """
    if table.loads():
        _try_each_view(table)
    entries = await store.tables.checked_log(table)
    if len(sound := sound_part(entries)) < len(entries):
        table.damage["log"] = f"entry {entries[len(sound)].number} is missing, or cannot be read"
    if _NEEDED_TO_REWIND & table.damage.keys():
        return []
    moves = standing_moves(sound)
    if (moves or table.loads()) and (replaying or _suspect(table)):
        fitting, snapshot = await heavy.SHORT.run(table.guild, _play_again, table, moves)
        if fitting < len(moves):
            table.damage["log"] = f"entry {moves[fitting].number} does not follow from those before it"
        elif not table.damage and snapshot != encode(table.state):
            table.damage["snapshot"] = "it is not what its log comes to"
        return moves[:fitting]
    return moves


async def needed(gate: Gate, table: Table, *, suspect: bool = False) -> Repair | None:
    """For a moderator, or after a failure has made it `suspect`. Damage that this finds pauses the game."""
    if not table.is_live:
        return None
    moves = await examine(gate.store, table, replaying=suspect)
    if table.damage:
        async with gate.change(table.id) as current:
            status.pause(current, Pause.DAMAGED)
        table = await gate.store.tables.get(table.id) or table  # saving rebuilds some columns
        moves = await examine(gate.store, table)
    if table.damage:
        return Repair.REWIND if moves else Repair.NONE
    return Repair.RESUME if table.pause is Pause.DAMAGED else None


async def moves_to_rewind(store: Store, table: Table, turn: int | None = None) -> list[Entry]:
    moves = await examine(store, table) if table.is_live else []
    if table.is_live and table.damage and not moves:
        raise Refused(ADVICE[Repair.NONE]())
    status.require_live(table)
    if "log" in table.damage and turn is not None and turn > moves[-1].turn:
        raise Refused(
            tr(
                "This game's log is damaged, so it can only go back to turn {turn} or an earlier one.",
                turn=moves[-1].turn,
            )
        )
    return moves


def _try_each_view(table: Table) -> None:
    """A snapshot of the right shape may still hold a card or a seat that does not exist."""
    game, names = table.game, [seat.name for seat in table.seats]
    try:
        for number, seat in enumerate(table.seats):
            view = game.rules.view(table.state, number)
            _ = game.text.holdings(view), game.text.standings(view, names), game.text.table_in_words(view)
            if seat.awaited:
                next(game.menus.compose(view))
    except DAMAGE as error:
        table.damaged("snapshot", error)


def _suspect(table: Table) -> bool:
    return bool(table.damage) or table.pause is Pause.DAMAGED


def _play_again(table: Table, moves: list[Entry]) -> tuple[int, bytes]:
    """How many of the moves fit, and the snapshot that they come to."""
    states: list[State] = []
    with suppress(Refused, *DAMAGE):
        states.extend(replayed(table, moves))
    return max(0, len(states) - 1), encode(states[-1]) if states else b""
