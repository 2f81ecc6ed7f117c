"""What several of a tournament's messages share."""

from bot.discord_ui.messages.controls import Button, button, control_id
from bot.discord_ui.messages.names import plain, shown_name
from bot.discord_ui.messages.times import dated
from bot.i18n import tr
from bot.sessions.model.table import Table
from bot.sessions.tournaments.cup import Cup
from bot.sessions.tournaments.scoring import BYE, VOID, WIN


def heading(cup: Cup) -> str:
    return f"## 🏆 {plain(cup.title)}"


def name_of(cup: Cup, entrant: int) -> str:
    return f"**{shown_name(cup.entries[entrant].member)}**"


def control(label: str, verb: str, number: int, style: str = "secondary") -> Button:
    return button(label, control_id("cup", "", verb, number), style=style)


def way_back(table: Table) -> list[Button]:
    """From a game that has ended to its tournament."""
    return (
        [control(tr("Standings"), "standings", table.tournament)]
        if table.tournament and not table.is_live
        else []
    )


def scoring_rules() -> str:
    return "-# " + tr(
        "First place scores {win} and last 0, with the rest evenly between; equals split their points. "
        "A bye scores {bye}, a void game {void}, and leaving a game 0. Ties go to whoever's opponents "
        "averaged more points, then head to head, and otherwise stand.",
        win=WIN,
        bye=BYE,
        void=VOID,
    )


def latest_end(cup: Cup) -> str:
    """Of one that is running."""
    if not (cup.longest_round and cup.rounds):
        return ""
    end = cup.began + cup.longest_round * (cup.length - len(cup.rounds) + 1)
    return tr("Pauses aside, the tournament ends by {date}.", date=dated(end))
