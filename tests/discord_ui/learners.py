"""People in a lesson, who know only what it shows them."""

import re
from typing import NamedTuple

GREEN = 3
WORDS_A_MINUTE, SECONDS_A_TAP = 230, 2


def is_over(screen):
    return "Lesson complete" in screen.text


def pointed_at(screen):
    """The one control that the lesson marks, which must be the one that its words name."""
    marked = [(c["label"], c["custom_id"], None) for c in screen.components if c.get("style") == GREEN]
    marked += [
        (option["label"], control, option["value"])
        for control, option in screen.options
        if (option.get("emoji") or {}).get("name") == "👉"
    ]
    ((label, control, value),) = marked
    words = f"👉 Choose **{label}** from the list." if value else f"👉 Press **{label}**."
    assert words.replace("\N{NO-BREAK SPACE}", " ") in screen.text
    return control, value


async def follow(club, who, screen, steps=100):
    """Every screen, from this one on."""
    screens = [screen]
    while not is_over(screens[-1]) and len(screens) <= steps:
        screens.append(await club.use(who, screens[-1], *pointed_at(screens[-1])))
    return screens


class Length(NamedTuple):
    taps: int  # a list takes two
    teaching: int  # words
    words: int  # on each line that no earlier screen has shown, the teacher's or not

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + self.taps * SECONDS_A_TAP / 60


def length_of(screens):
    lines = {line for screen in screens for line in screen.text.splitlines()}
    words = {line: len(re.findall(r"\S*\w\S*", line)) for line in lines}
    return Length(
        sum(2 if pointed_at(screen)[1] else 1 for screen in screens[:-1]),
        sum(count for line, count in words.items() if line.startswith((">", "📘", "👉"))),
        sum(words.values()),
    )
