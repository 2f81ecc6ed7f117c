"""A lesson's screens: the panel of any game with the teacher's words on it, and the last one."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.discord_ui.messages.controls import Button, button, control_id, rows
from bot.discord_ui.messages.final_score import final_score
from bot.discord_ui.messages.log import log_lines
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.panel import next_game_button, panel_screen
from bot.discord_ui.messages.screen import Screen
from bot.games.menus import Menu, Option
from bot.i18n import Template, ntr, tr, translated
from bot.i18n.formats import lines
from bot.lessons.teaching import Idea
from bot.pictures.marks import MARKS
from bot.sessions.model.lesson import LEARNER, Progress
from bot.sessions.model.table import Table
from bot.sessions.play.teaching import Guidance
from bot.sessions.workers.painter import Picture

_POINTER = "👉"
_OWN_MOVE = Template("📘 This is your own move. Carry on, or go **Back** to follow the lesson.")


def lesson_screen(
    table: Table,
    progress: Progress,
    guidance: Guidance,
    opened: tuple[Menu, Place],
    notice: str,
    waiting: int,
) -> Screen:
    """`waiting` is how many real games wait for them."""
    menu, place = opened
    picks = place.step.picks
    option = next((each for each in menu.options if _leads_on(guidance, *picks, each.key)), None)
    pointer = _pointer(menu, option) if _leads_on(guidance, *picks) else _OWN_MOVE()
    words = _teaching(table, progress, guidance, menu, picks)
    quoted = words and "".join(f"> {line}\n" for line in f"📘 {words}".splitlines())
    shown = replace(_marked(menu, option) if option else menu, question=lines(menu.question, pointer))
    happened = _happened(table, progress) or _welcome(table)
    notice = lines(notice, _real_games(waiting) if waiting and not picks else "")
    return panel_screen(table, LEARNER, lines(notice, quoted), [], (shown, place), done=happened)


def begin_again_button(table: Table) -> Button:
    return button(tr("Begin again"), control_id("learn", "", table.key, -table.id))


def last_screen(table: Table, progress: Progress, waiting: int, *, on_a_server: bool) -> Screen:
    """The table is finished."""
    level = translated(table.seats[-1].level or "")
    play = button(
        tr("Play against {level}", level=level), control_id("practise", "", table.key), style="success"
    )
    onward = (
        tr("Ready for a whole game against **{level}**? There, **Hint** suggests a move.", level=level)
        if on_a_server
        else tr(
            "Ready for a whole game? Use `/game new` on a server, then `/game add-computer level:{level}` "
            "and **Start**.",
            level=level,
        )
    )
    return Screen(
        [
            "## 📘 " + tr("Lesson complete"),
            "" if _in_words(table) else Picture(table),
            _happened(table, progress),
            lines(tr("**The score as it stands**"), *final_score(table)[:-1]),  # without whether it is rated
            _untried(table, progress.learnt),
            table.game.syllabus.closing(),
            onward,
            *rows(
                [
                    *([play] if on_a_server else []),
                    begin_again_button(table),
                    *next_game_button(table, waiting),
                ]
            ),
        ]
    )


def _welcome(table: Table) -> str:
    return ntr(
        "📘 You are {mark} in a private practice game of about {count} minute. Follow the 👉, or try "
        "anything else. If you stop, `/learn` brings you back.",
        "📘 You are {mark} in a private practice game of about {count} minutes. Follow the 👉, or try "
        "anything else. If you stop, `/learn` brings you back.",
        table.game.syllabus.minutes,
        mark=MARKS[LEARNER].emoji,
    )


def _happened(table: Table, progress: Progress) -> str:
    """Before their first move, the rival's would mean nothing to them."""
    if all(entry.seat != LEARNER for entry in progress.recap):
        return ""
    return lines(*log_lines(table, progress.recap, you=table.seats[LEARNER].user))


def _teaching(
    table: Table, progress: Progress, guidance: Guidance, menu: Menu, picks: tuple[str, ...]
) -> str:
    """A move of their own choosing gets its idea too, if that is new to them."""
    if not picks:
        return _rule(table, progress, guidance.idea, guidance.why) if guidance.idea else guidance.why
    idea = table.game.syllabus.idea_opened_by(table.view(LEARNER), picks[0])
    if idea is None or idea.key in progress.learnt:
        return ""
    rule = _rule(table, progress, idea) if len(picks) == 1 and idea != guidance.idea else ""
    return lines(rule, idea.notes[menu.topic]() if menu.topic in idea.notes else "")


def _rule(table: Table, progress: Progress, idea: Idea, why: str = "") -> str:
    ideas = table.game.syllabus.ideas
    number = 1 + sum(other.key in progress.learnt for other in ideas)
    title = tr("**{title}** · {number} of {ideas}", title=idea.title(), number=number, ideas=len(ideas))
    legend = f"-# {idea.legend()}" if idea.legend and not _in_words(table) else ""
    return lines(title, idea.rule(), why, legend)


def _in_words(table: Table) -> bool:
    return table.preferences_of(table.seats[LEARNER]).text


def _real_games(waiting: int) -> str:
    """Their clocks run on during a lesson."""
    return "⏰ " + ntr(
        "{count} real game waits for your move: `/games` leads to it.",
        "{count} real games wait for your move: `/games` leads to them.",
        waiting,
    )


def _leads_on(guidance: Guidance, *picks: str) -> bool:
    return guidance.picks[: len(picks)] == picks


def _pointer(menu: Menu, option: Option | None) -> str:
    if option is None:  # it is in another district, or beyond the end of a long list
        return tr("👉 Choose whichever you like.")
    in_list = any(group.list_title and option in group.options for group in menu.groups)
    sentence = Template("Choose **{label}** from the list.") if in_list else Template("Press **{label}**.")
    return f"{_POINTER} {sentence(label=option.label)}"


def _marked(menu: Menu, option: Option) -> Menu:
    """Its button is the green one. In a list, which has no colours, it bears the pointer."""
    groups = []
    for group in menu.groups:
        marked = replace(option, suggested=True, emoji=_POINTER if group.list_title else option.emoji)
        options = (marked if other is option else replace(other, suggested=False) for other in group.options)
        groups.append(replace(group, options=tuple(options)))
    return replace(menu, groups=tuple(groups))


def _untried(table: Table, learnt: Collection[str]) -> str:
    untried = [idea for idea in table.game.syllabus.ideas if idea.key not in learnt]
    return lines(tr("**Also worth knowing**") if untried else "", *(f"- {idea.rule()}" for idea in untried))
