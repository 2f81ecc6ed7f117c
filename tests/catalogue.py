"""Every message that a user can see. `python -m tests.catalogue` prints them as a gettext template."""

import ast
import re
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import write_po
from discord import app_commands

from bot.catalog import GAMES
from bot.discord_ui.commands import all_commands
from bot.games.rulebook import sections
from bot.games.tramways.content.shipped import shipped_card_names

SOURCE = Path(__file__).parents[1] / "bot"
KEYWORDS = ("tr", "ntr", "Template", "Plural", "Deed")

_BUTTON = "A button or an option: at most 80 characters, and about 20 fit a phone."
_OPTION = "In a list: at most 100 characters."
_LIST_TITLE = "A list's title: at most 150 characters."
_DESCRIPTION = "A command's or an option's description: at most 100 characters."
_CHOICE = "A choice of a command's option: at most 100 characters."
_DRAWN = "Drawn in a picture: keep it as short as the English."
# What a message is, by the function that takes it and the argument's place or name.
_USES = {
    "button": {0: _BUTTON},
    "Option": {1: _BUTTON, "label": _BUTTON, 3: _OPTION, "detail": _OPTION},
    "SelectOption": {"label": _OPTION, "description": _OPTION},
    "control": {0: _BUTTON},
    "confirm": {1: _BUTTON},
    "_confirm": {1: _BUTTON},
    "Choice": {1: _BUTTON, 2: _OPTION},
    "_words": {1: _DRAWN},
    "_caption": {0: _DRAWN},
    "dropdown": {0: _LIST_TITLE},
    "Group": {1: _LIST_TITLE, "list_title": _LIST_TITLE},
}
# By its context, or by a comment such as `# Translators: button`.
_MARKED = {
    "button": _BUTTON,
    "picture": _DRAWN,
    "you": "{who} is the reader, as the subject You: use the second person.",
}


def slots(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def texts_of(message):
    """Its English, with the plural if it has one."""
    return message.id if message.pluralizable else (message.id,)


def limit(message):
    """The most characters that Discord takes, where that is known."""
    return min(
        map(int, re.findall(r"at most (\d+) characters", " ".join(message.auto_comments))), default=None
    )


@cache
def sources():
    return {file: ast.parse(file.read_text(encoding="utf-8")) for file in sorted(SOURCE.rglob("*.py"))}


def calls_in(file):
    """Each call that makes a message, in the file's order, with the message, its context and its comments."""
    lines = file.read_text(encoding="utf-8").split("\n")
    calls = [node for node in ast.walk(sources()[file]) if isinstance(node, ast.Call)]
    uses = {
        part: _USES[_called(call)][place]
        for call in calls
        if _called(call) in _USES
        for place, argument in (*enumerate(call.args), *((word.arg, word.value) for word in call.keywords))
        if place in _USES[_called(call)]
        for part in ast.walk(argument)
    }
    statements = {
        part: node.lineno
        for node in ast.walk(sources()[file])
        if isinstance(node, ast.Assign | ast.AnnAssign)
        for part in ast.walk(node)
    }
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if _called(call) in KEYWORDS and isinstance(call.args[0], ast.Constant):
            note = _note_above(lines, call.lineno) or _note_above(lines, statements.get(call, 1))
            for text, context in _messages_of(call):
                comments = (uses.get(call), _MARKED.get(context), _MARKED.get(note, note))
                yield call, text, context, list(filter(None, comments))


def _messages_of(call):
    first, *second = (argument.value for argument in call.args[:2])
    match _called(call):
        case "ntr" | "Plural":
            return [((first, second[0] if second else first), None)]
        case "Deed":
            return [(first, None), (first, "you")]
    return [(first, second[0] if second else None)]


def _called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _note_above(lines, number):
    comments = [*takewhile(lambda line: line.startswith("#"), map(str.strip, reversed(lines[: number - 1])))]
    return " ".join(line.lstrip("# ") for line in reversed(comments)).partition("Translators: ")[2]


def _shipped_texts():
    """What is looked up by `translated`, with where it is from and what it is."""
    commands = "bot/discord_ui/commands"
    for top in all_commands():
        yield top.description, commands, _DESCRIPTION
        for command in top.commands if isinstance(top, app_commands.Group) else [top]:
            yield command.description, commands, _DESCRIPTION
            for option in command.parameters:
                yield option.description, commands, _DESCRIPTION
                yield from ((choice.name, commands, _CHOICE) for choice in option.choices)
    for name in sorted(shipped_card_names()):
        yield name, "bot/games/tramways/content", "A card's name, which is also drawn on it: keep it short."
    for key, game in GAMES.items():
        page = f"bot/games/{key}/text/rules.md"
        for title, text in sections(game.text.RULEBOOK).items():
            yield title, page, "A topic of the rules: at most 100 characters."
            yield text, page, "A section of the rules: at most 3500 characters."


def template():
    """A new one each time, since Babel changes a catalogue that it updates another from."""
    catalogue = Catalog(project="Tablehost")
    for text, context, file, comments in _uses():
        catalogue.add(text, context=context, locations=[(file, None)], auto_comments=comments)
    for message in catalogue:
        if message.id:
            message.flags = {"python-brace-format"} if any(map(slots, texts_of(message))) else set()
    return catalogue


@cache
def _uses():
    written = [
        (text, context, file.relative_to(SOURCE.parent).as_posix(), comments)
        for file in sources()
        for _, text, context, comments in calls_in(file)
    ]
    return [*written, *((text, None, file, [comment]) for text, file, comment in _shipped_texts())]


@cache
def messages():
    """Babel's, each with its `id`, which is a string or a singular and a plural, and its `context`."""
    return [message for message in template() if message.id]


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=120)
