"""What makes a message translatable, checked in the source."""

import ast
import re
from collections import Counter
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from bot.catalog import GAMES
from bot.discord_ui.messages.names import you_at
from bot.i18n import Deed, Plural, cached_per_language, ntr, speaking, tr
from bot.i18n.formats import percentage
from bot.i18n.languages import Language
from tests.catalogue import KEYWORDS, SOURCE, calls_in, messages, slots, sources, texts_of
from tests.pseudo import pseudo_language

FILES = {file: tree for file, tree in sources().items() if "i18n" not in file.parts}
# The command line speaks English, and the migration reads the sentences that were once stored.
ENGLISH_ONLY = ("restore", "cli", "selftest", "launch.py", "database.py", "schema_2.py", "times_file.py")


def calls_of(*names):
    for file, tree in FILES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                yield file, node


def test_every_message_is_extracted_and_has_a_value_for_each_named_slot():
    extracted = {text for message in messages() for text in texts_of(message)}
    for file, call in calls_of(*KEYWORDS):
        given = {keyword.arg for keyword in call.keywords} | ({"count"} if call.func.id == "ntr" else set())
        for text in call.args[: 2 if call.func.id in ("ntr", "Plural") else 1]:
            where = f"{file}:{call.lineno}"
            assert getattr(text, "value", None) in extracted, where
            assert all(name.isidentifier() for name in slots(text.value)), where
            assert call.func.id.istitle() or None in given or slots(text.value) <= given, where


def test_no_two_messages_differ_only_in_their_plural():
    """gettext knows a message by its context and its singular, and would give both one translation."""
    written = {(context, text) for file in FILES for _, text, context, _ in calls_in(file)}
    keys = Counter((context, text if isinstance(text, str) else text[0]) for context, text in written)
    assert [key for key, count in keys.items() if count > 1] == []


def test_whatever_a_player_is_said_to_have_done_can_be_said_to_them():
    of_events = [
        message
        for message in messages()
        if any(file.endswith("text/events.py") for file, _ in message.locations)
    ]
    named = [message for message in of_events if {"who", "name"} & slots(texts_of(message)[0])]
    assert len(named) > 100
    assert {m.id for m in named if not m.context} == {m.id for m in named if m.context == "you"}


def test_a_translated_text_keeps_its_capitals():
    recased = [
        f"{file}:{node.lineno}"
        for file, tree in FILES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr in ("lower", "upper", "capitalize", "title")
        if isinstance(node.value, ast.Call)
        and getattr(node.value.func, "id", None) in (*KEYWORDS, "translated")
    ]
    assert recased == []


def test_contexts_plurals_and_the_reader_each_get_their_own_translation():
    german = Catalog("de")
    german.add("You", "Dein Platz")
    german.add("You", "Du", context="subject of a sentence")
    german.add("{who} took $2.", "{who} hat 2 $ genommen.")
    german.add("{who} took $2.", "{who} hast 2 $ genommen.", context="you")
    german.add(("{count} red", "{count} red"), ("{count} rote Karte", "{count} rote Karten"))
    write_mo(compiled := BytesIO(), german)
    took, red = Deed("{who} took $2."), Plural("{count} red")
    with speaking(Language(GNUTranslations(BytesIO(compiled.getvalue())), Locale("de"))):
        assert you_at(0).endswith("**Dein Platz**")
        assert took(you_at(0)).endswith("**Du** hast 2 $ genommen.")
        assert took("You") == "You hat 2 $ genommen."
        assert (red(1), red(2)) == ("1 rote Karte", "2 rote Karten")
        assert percentage(0.25) == "25\N{NO-BREAK SPACE}%"


def test_no_message_is_a_piece_to_be_glued_to_another():
    texts = [call.args[0].value for _, call in calls_of(*KEYWORDS)]
    assert [text for text in texts if text != text.strip() or text[0] in ",;:."] == []


def test_no_message_is_only_punctuation_that_ends_a_sentence_from_elsewhere():
    texts = [call.args[0].value for _, call in calls_of(*KEYWORDS)]
    assert [text for text in texts if re.fullmatch(r"(\{\w+\}[:;, ]*)+\.", text)] == []


def test_no_sentence_stands_outside_a_message():
    """Those that few games reach, which playing in the pseudo-language would miss."""
    known = {text for message in messages() for text in texts_of(message)}
    known |= {text.removesuffix(game.title) for text in known for game in GAMES.values()}
    loose = []
    for file, tree in FILES.items():
        if set(ENGLISH_ONLY) & set(file.parts):
            continue
        exempt = {id(part) for node in ast.walk(tree) if _is_for_programmers(node) for part in ast.walk(node)}
        loose += [
            f"{file.relative_to(SOURCE)}:{node.lineno} {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in exempt
            if node.value not in known
            and re.search(r"[A-Za-z][a-z]+ [a-z]+[.?]|\b[A-Z][a-z]+ [a-z]+ [a-z]+", node.value)
        ]
    assert loose == []


def _is_for_programmers(node):
    if isinstance(node, ast.Call):
        return (
            getattr(getattr(node.func, "value", None), "id", "") == "log"
            or getattr(node.func, "id", "") == "_report_failure"
        )
    return isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 point"), (0, "0 points"), (-1, "−1 point"), (2, "2 points")]
)
def test_plurals(count, text):
    assert ntr("{count} point", "{count} points", count) == text


def test_a_cache_keeps_each_language_apart_and_an_unknown_one_is_the_default():
    label = cached_per_language(8)(lambda: tr("Play"))
    with pseudo_language():
        assert label() != "Play"
        with speaking("tlh"):
            assert label() == "Play"
    assert label() == "Play"
