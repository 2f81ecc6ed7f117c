"""The examples in refusals, in commands' descriptions and in the docs are typed back."""

import re
from gettext import NullTranslations
from itertools import combinations
from pathlib import Path

import pytest

from bot.discord_ui.commands import all_commands
from bot.games.refusal import Refused
from bot.i18n import languages, speaking
from bot.sessions.times.reading import means_back, read_quiet_hours
from bot.sessions.times.zones import read_time_zone
from tests.catalogue import messages
from tests.sessions.times.speakers import back, bank, in_backticks, outcome, turn, untranslated


def until(text):
    return "back" if means_back(text) else back(text)


OPTIONS = {
    "until": until,
    "turn_time": turn,
    "time": turn,
    "time_bank": bank,
    "quiet_hours": read_quiet_hours,
}


def reader_of(message):
    if re.search("[Qq]uiet hours", message):
        return read_quiet_hours
    return turn if "`90s`" in message else bank if "time bank" in message else until


def examples():
    """Each English text, the reader that it speaks of, and its examples."""
    for message in messages():
        shown = [x for x in in_backticks(message.id) if "{" not in x]
        if shown and any("sessions/times/" in file for file, _ in message.locations):
            yield message.id, reader_of(message.id), shown
    for top in all_commands():
        for option in (x for command in getattr(top, "commands", [top]) for x in command.parameters):
            if option.name in OPTIONS and (match := re.search(r"[Ss]uch as ([^.]*)", option.description)):
                shown = re.split("[,;]? or |, ", match[1].partition("; left out")[0])
                yield option.description, OPTIONS[option.name], shown


def faults(language):
    """Each example needs one of the same meaning, and all that is in backticks must be accepted."""
    for english, read, shown in examples():
        wanted = {example: read(example) for example in shown}
        text = language.messages.gettext(english)
        if "`" in english:
            given = [x for x in in_backticks(text) if "{" not in x]
        else:
            words = text.split()
            given = [" ".join(words[a:b]).strip(",;.") for a, b in combinations(range(len(words) + 1), 2)]
        with speaking(language):
            meant = {x: outcome(read, x) for x in given}
        yield from (f"{text}: nothing means `{x}`" for x in wanted if wanted[x] not in meant.values())
        yield from (f"{text}: {why}" for why in meant.values() if "`" in english and isinstance(why, Refused))


@pytest.mark.parametrize("code", languages.installed())
def test_translated_examples_mean_what_the_english_ones_do(code):
    assert len(list(examples())) > 15
    assert not list(dict.fromkeys(faults(languages.installed()[code])))


@pytest.mark.parametrize(("days", "fits"), [("3 Tage", True), ("4 Tage", False), ("3 Nächte", False)])
def test_the_check_tells_a_good_example_from_a_bad_one(days, fits):
    class Messages(NullTranslations):
        def gettext(self, message):
            return message.replace("3 days", days)

    german = untranslated("de")
    found = list(faults(languages.Language(Messages(), german.locale, german.folder)))
    assert {"`" in fault.partition(": nothing")[0] for fault in found} == (set() if fits else {True, False})


@pytest.mark.parametrize(
    ("name", "code"), {"Dutch": "nl", "French": "fr", "German": "de", "Spanish": "es"}.items()
)
def test_the_examples_in_the_docs_are_accepted(name, code):
    page = (Path(__file__).parents[3] / "docs" / "languages.md").read_text("utf-8")
    cells = re.search(rf"^\| {name} \|(.*)\|$", page.partition("## Typing lengths")[2], re.M)[1].split("|")
    with speaking(untranslated(code)):
        for read, cell in zip((turn, back, read_quiet_hours, read_time_zone), cells, strict=True):
            assert [read(example) for example in in_backticks(cell)]
