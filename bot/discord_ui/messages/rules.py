"""A topic of the rules, and the button that opens it from a menu."""

import discord

from bot.catalog import Game
from bot.discord_ui.messages.controls import Button, Row, button, dropdown
from bot.discord_ui.messages.details import aside_id
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.screen import Screen, say
from bot.games.rulebook import sections
from bot.i18n import tr, translated

_ABOUT_THE_PICTURE = "The picture"  # the topic that text mode does not offer


def rule_button(origin: Place) -> Button:
    return button(tr("Rules"), aside_id("rule", origin))


def heading(game: Game, topic: str) -> str:
    return f"{game.title} · {translated(topic)}"


def rules_screen(game: Game, topic: str, control: str, *more: Row, in_words: bool) -> Screen:
    """`control` is the id of the list of other topics."""
    texts = sections(game.text.RULEBOOK)
    offered = (title for title in texts if not (in_words and title == _ABOUT_THE_PICTURE))
    choices = (discord.SelectOption(label=translated(title), value=title) for title in offered)
    text = f"### {heading(game, topic)}\n{translated(texts[topic])}"
    return say(text, dropdown(tr("More rules…"), control, choices), *more)
