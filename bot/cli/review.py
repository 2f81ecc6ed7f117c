"""The coach, on an exported game."""

import json
import sys
from typing import Any, BinaryIO

import click

from bot.catalog import GAMES
from bot.cli.verifying import LARGEST_EXPORT, verify
from bot.sessions.records.exports import Export
from bot.sessions.review.advice import advice
from bot.sessions.review.looks import Setting
from bot.sessions.review.model import Review, Verdict
from bot.sessions.review.steps import Reviewing, run_here
from bot.sessions.review.turning import TurningPoint, turning_points


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def review(file: BinaryIO, as_json: bool) -> None:
    """Find each player's costliest decisions in an exported game."""
    game = verify(file.read(LARGEST_EXPORT + 1)).file
    seats = range(len(game.players))
    with click.progressbar(seats, label="Reviewing", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        reviews = [run_here(Reviewing(game, game.moves_of(seat)).steps(course=not seat)) for seat in bar]
    course = reviews[0].course
    report = {
        "game": game.game,
        "seats": [_seat(game, seat, reviews[seat]) for seat in seats],
        "course": [{"turn": each.turn, "expected_scores": each.scores} for each in course],
        "turning_points": [point._asdict() for point in turning_points(course)],
    }
    click.echo(json.dumps(report) if as_json else "\n".join(map(_printable, _in_words(game, report))))


def _seat(game: Export, seat: int, found: Review) -> dict[str, Any]:
    return {
        "name": game.players[seat].name,
        "score": game.players[seat].score,
        "decisions": found.decisions,
        "skipped": found.skipped,
        "mean_loss": round(found.mean_loss, 3),
        "mistakes": [_mistake(game, mistake) for mistake in found.mistakes],
    }


def _mistake(game: Export, mistake: Verdict) -> dict[str, Any]:
    played, better, why, _ = advice(Setting(game.game, bytes(game.edition)), mistake)
    return {
        "turn": mistake.decision.turn,
        "move": mistake.decision.move + 1,
        "played": played,
        "better": better,
        "why": why,
        "loss": round(mistake.loss, 2),
        "noise": round(mistake.noise, 2),
    }


def _in_words(game: Export, report: dict[str, Any]) -> list[str]:
    lines = [f"{GAMES[game.game].title}. Losses are in expected points, by what the player could know."]
    points = (TurningPoint(**point) for point in report["turning_points"])
    lines += [point.in_words(f"Seat {point.seat + 1}") for point in points]
    for number, seat in enumerate(report["seats"], 1):
        summary = "Seat {}, {name!r}: score {score}, decisions {decisions}, mean loss {mean_loss:.2f}"
        lines += ["", summary.format(number, **seat)]
        if seat["skipped"]:
            lines.append(f"  Moves that there was no time for: {seat['skipped']}")
        if seat["decisions"] and not seat["mistakes"]:
            lines.append("  No move was clearly better than those played.")
        for mistake in seat["mistakes"]:
            lines.append("  Turn {turn}, loss {loss:.1f}".format(**mistake))
            lines += [f"    Played: {mistake['played']}", f"    Better: {mistake['better']}"]
            lines += [f"      {reason}" for reason in mistake["why"]]
    if game.format == 1:
        lines += [
            "",
            "This file does not say which moves a computer made for a player, so all of them count.",
        ]
    return lines


def _printable(line: str) -> str:
    """It may quote the file, which must not steer the terminal."""
    return "".join(
        letter if letter.isprintable() else "?" for letter in line.replace("\N{NO-BREAK SPACE}", " ")
    )
