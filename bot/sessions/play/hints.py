"""At which tables a hint may be given: wherever it can cost no other person a rating or a place."""

from bot.i18n import tr
from bot.sessions.model.table import Table


def why_no_hints(table: Table) -> str | None:
    # Those who left rank last whatever the last person scores, unless a seat on offer brings them back.
    is_alone = len(table.people) == 1 and not any(seat.vacant for seat in table.seats)
    if table.tournament:
        reason = tr("There are no hints in a tournament's games, since they count for its standings.")
    elif table.rated and not is_alone:
        reason = tr("There are no hints in a rated game, since they would change the others' ratings.")
    else:
        return None
    way = tr("For a game with hints, use `/game new rated:false`, or play alone against computers.")
    return f"{reason} {way}"
