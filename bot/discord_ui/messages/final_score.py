"""How a game came out, in full and in a line."""

from bot.discord_ui.messages.names import marked, shown_name
from bot.i18n import ntr, tr
from bot.i18n.formats import figure, listed
from bot.sessions.model.results import Placing, placings
from bot.sessions.model.table import Table


def final_score(table: Table) -> list[str]:
    view, order = table.view(None), placings(table.seats)
    lines = [_verdict([_bold(table, each) for each in order if each.place == 1])]
    stayed = [each for each in order if not each.left]
    if len({each.score for each in stayed}) < len({each.place for each in stayed}):
        lines.append(f"-# {table.game.text.TIE_BREAK()}")
    for each in order:
        # Translators: in place of a rank, for a player who left.
        place = tr("Last:") if each.left else f"{each.place}."
        if each.score is None:
            lines.append(
                f"\n**{place}** " + tr("**{name}** left the game", name=shown_name(each.holder.member))
            )
            continue
        points = ntr("{count} point", "{count} points", each.score)
        lines.append(f"\n**{place}** {_bold(table, each)} · **{points}**")
        if each.left:
            lines.append("-# " + tr("Left the game, and a computer played on"))
        elif table.rated and not each.started and each.holder.user is not None:
            lines.append("-# " + tr("A substitute, and so not rated"))
        lines += table.game.text.score_sheet(view, each.seat)
    return [*lines, "\n-# " + (tr("This game is rated.") if table.rated else tr("This game is unrated."))]


def scores_in_a_line(table: Table) -> str:
    def entry(each: Placing) -> str:
        if each.left:
            # Translators: left the game.
            return tr("{name} left", name=shown_name(each.holder.member))
        return (
            f"{'🏆' if each.place == 1 else f'({each.place})'} {_name(table, each)} {figure(each.score or 0)}"
        )

    return " · ".join(map(entry, placings(table.seats)))


def _verdict(winners: list[str]) -> str:
    if not winners:
        return tr("Everyone left, so nobody wins.")
    return ntr("{names} wins! 🏆", "{names} share the win! 🏆", len(winners), names=listed(winners))


def _name(table: Table, placing: Placing) -> str:
    return shown_name(placing.holder.member, computer=table.seats[placing.seat].abandoned)


def _bold(table: Table, placing: Placing) -> str:
    return marked(placing.seat, f"**{_name(table, placing)}**")
