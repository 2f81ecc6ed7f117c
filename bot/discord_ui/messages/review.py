"""The coach's screens: how the game went, a costly decision, and trying it again."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.discord_ui.messages.controls import Button, button, control_id, rows
from bot.discord_ui.messages.details import details_page
from bot.discord_ui.messages.menu_controls import Place, menu_rows
from bot.discord_ui.messages.names import names_at, title_of
from bot.discord_ui.messages.rules import rule_button
from bot.discord_ui.messages.screen import Part, Screen, Upload, say
from bot.games.menus import Menu
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import figure, lines, percentage, unbroken
from bot.pictures.course import LETTERS
from bot.pictures.drafts import WHOLE
from bot.pictures.marks import MARKS
from bot.sessions.model.table import Table
from bot.sessions.play.turns import Step
from bot.sessions.review.advice import Advice, points_in_words
from bot.sessions.review.model import Decision, Outlook, Review, Verdict
from bot.sessions.review.turning import turning_points
from bot.sessions.workers.painter import Drawn, Picture

_STAGES_OF_PROGRESS = 4  # each is an edit, and Discord takes only a few a second
_STAGES_IN_WORDS = 6


def stage_of(done: float | None) -> int | None:
    return None if done is None else min(int(done * _STAGES_OF_PROGRESS), _STAGES_OF_PROGRESS - 1)


def progress_screen(table: Table, stage: int | None) -> Screen:
    if stage is None:
        return unfinished_screen(table, tr("Waiting for the coach. Your review will appear here."))
    bar = "▰▰" * stage + "▱▱" * (_STAGES_OF_PROGRESS - stage)
    going = lines(
        tr("The coach is going through the game."), f"{bar} {percentage(stage / _STAGES_OF_PROGRESS)}"
    )
    return unfinished_screen(table, going)


def unfinished_screen(table: Table, why: str) -> Screen:
    """Its button is the way on if the message is never edited again, as after a crash."""
    return say(lines(_title(table), why), *rows([button(tr("Refresh"), control_id("review", table.id))]))


def overview_screen(table: Table, review: Review, chart: Drawn | None, *, played: bool) -> Screen:
    """Without a chart, the course is in words."""
    names, points = names_at(table), turning_points(review.course)
    finals = zip(names, review.course[-1].scores, strict=True)
    turned = [
        f"`{letter}` {point.in_words(names[point.seat])}"
        for letter, point in zip(LETTERS, points, strict=False)
    ]
    finals_in_words = " · ".join(unbroken(f"{name} {figure(round(score))}") for name, score in finals)
    note = "-# " + tr("The score to expect from good play, turn by turn. Weaker moves and bad luck lower it.")
    watch = [
        button(
            tr("Watch {letter}", letter=letter),
            control_id("step", table.id, letter, point.first, int(played)),
        )
        for letter, point in zip(LETTERS, points, strict=False)
    ]
    return Screen(
        [
            _title(table),
            Upload("course.png", chart.png, chart.alt_text) if chart else _course_in_words(review.course),
            lines(note, finals_in_words),
            lines("**" + tr("Turning points") + "**", *(turned or [tr("The game had no sudden swing.")])),
            *rows(watch),
            _decisions(table, review)
            if played
            else "-# " + tr("Only a player is shown their own decisions."),
            *rows(_mistake_buttons(table, review)),
        ]
    )


def mistake_screen(
    table: Table, review: Review, mistake: Verdict, advice: Advice, *, in_words: bool, marked: bool
) -> Screen:
    """`marked` is whether the picture shows the better move."""
    decision, rank = mistake.decision, review.mistakes.index(mistake)
    verdict = lines(
        tr("**You played:** {move}", move=advice.played),
        tr("**Better, by about {points}:** {move}", points=points_in_words(mistake.loss), move=advice.better),
        _why(advice),
    )
    controls = [button(tr("Try again"), _first_menu(table, decision).control_id(), style="primary")]
    if advice.draft and not in_words:
        label = tr("Hide the better move") if marked else tr("Show the better move")
        controls.append(button(label, _mistake_id(table, mistake, marked=not marked)))
    details = button(tr("Details"), control_id("position", table.id, decision.move, 0))
    ways = [
        button(label, _mistake_id(table, review.mistakes[to]))
        for label, to in ((tr("Previous"), rank - 1), (tr("Next"), rank + 1))
        if 0 <= to < len(review.mistakes)
    ]
    note = tr(
        "Costly decision {rank} of {total}, judged by what you could know.",
        rank=rank + 1,
        total=len(review.mistakes),
    )
    return Screen(
        [
            *_position(table, decision, advice.draft if marked else WHOLE, in_words=in_words),
            lines(verdict, f"-# {note}"),
            *rows(controls),
            *rows([*ways, details, _overview_button(table)]),
        ]
    )


def details_screen(table: Table, mistake: Verdict, page: int, *, in_words: bool) -> Screen:
    """As they stood. In words, a large town does not fit beside the verdict."""
    decision = mistake.decision
    id_of_page = partial(control_id, "position", table.id, decision.move)
    parts = details_page(_then(table, decision), decision.seat, page, id_of_page, with_map=in_words)
    return Screen([*parts, *rows([_back_button(table, mistake)])])


def menu_screen(table: Table, mistake: Verdict, menu: Menu, place: Place, *, in_words: bool) -> Screen:
    position = _position(
        table, mistake.decision, menu.draft, in_words=in_words, composing=bool(place.step.picks)
    )
    asked = menu.wording(names_at(table), picture=not in_words)
    note = "-# " + tr("This is practice, and changes nothing.")
    controls = menu_rows(menu, place, rule_button(place), _back_button(table, mistake))
    return Screen([*position, lines(asked, note), *controls])


def verdict_screen(table: Table, review: Review, mistake: Verdict, tried: Verdict, advice: Advice) -> Screen:
    """On a move that was `tried` in place of a mistake."""
    controls = [button(tr("Try again"), _first_menu(table, mistake.decision).control_id())]
    if later := review.mistakes[review.mistakes.index(mistake) + 1 :]:
        controls.append(button(tr("Next"), _mistake_id(table, later[0]), style="primary"))
    said = tr("**You tried:** {move}", move=advice.played), _verdict(mistake, tried, advice)
    return say(lines(_heading(table, mistake.decision), *said), *rows([*controls, _overview_button(table)]))


def _verdict(mistake: Verdict, tried: Verdict, advice: Advice) -> str:
    if tried.decision.played == mistake.better:
        return lines(tr("✅ That is the coach's choice."), _why(advice))
    if not tried.is_mistake:
        return tr("✅ The coach finds nothing clearly better.")
    if tried.decision == mistake.decision:
        sentence = Template("❌ That is what you played. It costs about {points}.")
    elif mistake.loss - tried.loss > tried.noise:
        sentence = Template("🔸 That is better: it costs about {points}, against {earlier} in the game.")
    else:
        sentence = Template("❌ That costs about {points}, against {earlier} in the game.")
    cost = sentence(points=points_in_words(tried.loss), earlier=points_in_words(mistake.loss))
    return lines(cost, tr("**Best:** {move}", move=advice.better), _why(advice))


def _why(advice: Advice) -> str:
    return lines(*(f"- {reason}" for reason in advice.why))


def _title(table: Table) -> str:
    return lines("### " + tr("Review", "heading"), f"-# {title_of(table)}")


def _course_in_words(course: Sequence[Outlook]) -> str:
    def line(outlook: Outlook) -> str:
        scores = (
            unbroken(f"{mark.emoji} {figure(round(n))}")
            for mark, n in zip(MARKS, outlook.scores, strict=False)
        )
        return " · ".join([tr("Turn {turn}", turn=outlook.turn), *scores])

    apart = -(-(len(course) - 1) // _STAGES_IN_WORDS)
    return lines("**" + tr("Expected final score") + "**", *map(line, course[:-1:apart]))


def _decisions(table: Table, review: Review) -> str:
    if not review.decisions:
        return tr("You made no decision in this game that the coach could judge.")
    named = [
        f"{rank}. "
        + tr(
            "Turn {turn}, about {points}: {move}",
            turn=mistake.decision.turn,
            points=points_in_words(mistake.loss),
            move=_played(table, mistake.decision),
        )
        for rank, mistake in enumerate(review.mistakes, 1)
    ]
    judged = ntr(
        "The coach judged {count} decision of yours, by what you could know.",
        "The coach judged {count} decisions of yours, by what you could know.",
        review.decisions,
    )
    skipped = ntr(
        "It had no time for {count} more move.", "It had no time for {count} more moves.", review.skipped
    )
    return lines(
        "**" + tr("Your costliest decisions") + "**",
        *(named or [tr("The coach found no move that was clearly better than yours.")]),
        f"-# {judged} {skipped}" if review.skipped else f"-# {judged}",
    )


def _then(table: Table, decision: Decision) -> Table:
    return replace(table, snapshot=decision.snapshot)


def _played(table: Table, decision: Decision) -> str:
    view = _then(table, decision).view(decision.seat)
    return table.game.text.action_in_words(view, table.codec.action(decision.played))


def _heading(table: Table, decision: Decision) -> str:
    headline = table.game.text.headline(_then(table, decision).view(decision.seat))
    return "### " + " · ".join([tr("Turn {turn}", turn=decision.turn), headline])


def _position(
    table: Table, decision: Decision, draft: object, *, in_words: bool, composing: bool = False
) -> list[Part]:
    text, then = table.game.text, _then(table, decision)
    view = then.view(decision.seat)
    picture: Part = "" if in_words else Picture(then, decision.seat, draft)
    if composing:
        return [_heading(table, decision), picture]
    board = picture or lines(*text.table_in_words(view), *text.map_in_words(view, names_at(table)))
    names = names_at(table, you=decision.seat)
    standings, holdings = lines(*text.standings(view, names)), lines(*text.holdings(view))
    return [_heading(table, decision), standings, board, holdings]


def _first_menu(table: Table, decision: Decision) -> Place:
    """In place of a prompt, its controls carry which move of the game this is."""
    return Place("try", table.id, Step(decision.seat, decision.move))


def _mistake_id(table: Table, mistake: Verdict, *, marked: bool = False) -> str:
    return control_id("mistake", table.id, mistake.decision.move, int(marked))


def _mistake_buttons(table: Table, review: Review) -> list[Button]:
    """Numbered as in the list, if two are of one turn."""
    labels = [tr("Turn {turn}", turn=mistake.decision.turn) for mistake in review.mistakes]
    if len(set(labels)) < len(labels):
        labels = [f"{rank}. {label}" for rank, label in enumerate(labels, 1)]
    return [
        button(label, _mistake_id(table, mistake), style="primary")
        for label, mistake in zip(labels, review.mistakes, strict=True)
    ]


def _back_button(table: Table, mistake: Verdict) -> Button:
    return button(tr("Back to the review"), _mistake_id(table, mistake))


def _overview_button(table: Table) -> Button:
    return button(tr("Overview", "button"), control_id("review", table.id))
