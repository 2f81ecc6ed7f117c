"""At which tables a hint may be given: wherever it can cost no other person a rating or a place."""

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Member
from bot.sessions.model.seat import Seat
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


def require_may_return(table: Table, seat: Seat, member: Member) -> None:
    """Only who started in a seat is rated, so anyone else can take it."""
    is_helped = any(other.hinted for other in table.seats if other is not seat)
    if table.rated and is_helped and member.id == seat.starter.user:
        raise Refused(
            tr(
                "The last player has had hints since the others left, so nobody can return while the game is "
                "rated. A moderator can make it unrated with `/mod void`."
            )
        )
