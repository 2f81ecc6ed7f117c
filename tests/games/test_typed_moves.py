"""Whatever is typed, a move is made only if every word of it agrees with that move.

The judge knows nothing of the reader: from a move and its position, it lists the phrases that are true.
"""

import re
from collections import Counter, defaultdict
from itertools import islice
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from bot.games.reader.spelling import matches
from bot.games.refusal import Refused
from tests.games.typed_phrases import JUDGES, mutated, positions


def letters_shown(menus, view, picks):
    """By the menu's topic, the letter in the label of what was picked from it."""
    letters = {}
    for at, pick in enumerate(picks):
        menu = follow(menus.compose(view), picks[:at])
        label = next((option.label for option in (*menu.options, *menu.shortcuts) if option.key == pick), "")
        if found := re.match(r"([A-Z]+) · ", label):
            letters[menu.topic] = found[1]
    return letters


@pytest.mark.parametrize(("key", "games", "tries"), [("amsterdam", 6, 16), ("tramways", 4, 6)])
def test_a_move_is_made_only_if_every_word_agrees_with_it(key, games, tries):
    menus, judge, chance = GAMES[key].menus, JUDGES[key], Random(0)
    commands = {command.name: command for command in menus.COMMANDS}
    seen, made, refused = defaultdict(list), Counter(), 0
    for view, intended in positions(key, games):
        name, truths = judge(view, intended)
        for field, phrases in truths.items():
            seen[field] = [*seen[field][-150:], *sorted(phrases)]
        for _ in range(tries if name else 0):
            fields = [field.name for field in commands[name].fields]
            said = {
                field: mutated(sorted(truths.get(field, seen[field])), seen[field], chance)
                for field in fields
                if seen[field] and chance.random() < (0.9 if field in truths else 0.2)
            }
            typed = {field: chance.choice([str, str.upper])(", ".join(each)) for field, each in said.items()}
            try:
                picks = commands[name].picks(view, typed)
            except Refused:
                refused += 1
                continue
            if isinstance(move := follow(menus.compose(view), picks), Menu):
                continue
            made[name] += 1
            true, letters = judge(view, move)[1], letters_shown(menus, view, picks)
            for field, phrases in said.items():
                # Where no option has a letter, "A" is the article.
                assert set(phrases) <= {*true.get(field, ()), letters.get(field, "A")}, (typed, move)
                assert field in true, (typed, move)
    assert set(made) == {name for name, command in commands.items() if command.fields}
    assert min(made.total(), refused) > 300


@pytest.mark.parametrize("key", GAMES)
def test_what_is_suggested_reads_as_its_own_option_by_value_or_by_label(key):
    menus, chance, tried = GAMES[key].menus, Random(0), 0
    for view, move in islice(positions(key, 3), 0, None, 3):
        name, typed = JUDGES[key](view, move)[0], {}
        for command in (command for command in menus.COMMANDS if command.name == name):
            for field in command.fields:
                if not (offered := field.suggest(view, typed)):
                    continue
                picked = set()
                for each in chance.sample(offered, min(len(offered), 5)):
                    picks = command.picks(view, typed | {field.name: each.text})
                    assert command.picks(view, typed | {field.name: each.label}) == picks
                    assert matches(each.text, f"{each.label} {each.words}")
                    assert tuple(picks) not in picked
                    picked.add(tuple(picks))
                tried += len(picked)
                typed[field.name] = chance.choice(offered).label
    assert tried > 150
