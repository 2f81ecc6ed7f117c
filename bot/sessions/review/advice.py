"""A verdict in words."""

from typing import NamedTuple

from bot.catalog import GAMES
from bot.sessions.model.snapshots import codec_of
from bot.sessions.review.looks import Setting
from bot.sessions.review.model import Verdict


class Advice(NamedTuple):
    played: str
    better: str
    why: list[str]


def advice(setting: Setting, verdict: Verdict) -> Advice:
    text, view, read = GAMES[setting.key].text, setting.view(verdict.decision), codec_of(*setting).action
    played, better = read(verdict.decision.played), read(verdict.better)
    why = text.reasons(view, better, played)
    return Advice(text.action_in_words(view, played), text.action_in_words(view, better), why)
