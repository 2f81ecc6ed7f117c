"""A verdict in words. Finding its reasons is too slow for the event loop."""

from typing import NamedTuple

from bot.catalog import GAMES
from bot.games.reasons import SHOWN
from bot.i18n import ntr
from bot.i18n.formats import unbroken
from bot.sessions.model.snapshots import codec_of
from bot.sessions.review.looks import Setting
from bot.sessions.review.model import Verdict


class Advice(NamedTuple):
    played: str
    better: str
    why: list[str]
    draft: object  # marks the better move on the picture


def advice(setting: Setting, verdict: Verdict) -> Advice:
    game, view, read = GAMES[setting.key], setting.view(verdict.decision), codec_of(*setting).action
    played, better = read(verdict.decision.played), read(verdict.better)
    return Advice(
        game.text.action_in_words(view, played),
        game.text.action_in_words(view, better),
        game.text.reasons(view, better, None if better == played else played)[:SHOWN],
        game.menus.draft_of(view, better),
    )


def points_in_words(amount: float) -> str:
    return unbroken(ntr("{count} point", "{count} points", max(1, round(abs(amount)))))
