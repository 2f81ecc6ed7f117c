"""Whole games, with all that a player could see, in a language that has no Latin letter."""

from random import Random

import pytest

from bot.games.amsterdam import menus, rules, text
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from tests.games.amsterdam.positions import BOARD
from tests.games.walks import NAMES, copied, walk
from tests.pseudo import english_in, pseudo_language

TYPED = ("red", "wild", "deck", "1", "dam", "dam munt", "dam munt blue", "dam zandhoek", "wesferkerk")


def of_menus(compose, view, chance):
    """Returns what the menus made."""
    picks = []
    while isinstance(menu := follow(compose(view), picks), Menu):
        yield menu.question
        yield from (group.list_title or "" for group in menu.groups)
        yield from (f"{option.label} {option.detail or ''}" for option in menu.options)
        picks.append(chance.choice(menu.options).key)
    return menu


def of_command(command, view, chance):
    typed = {}
    try:
        for field in command.fields:
            offered = field.suggest(view, typed)
            yield from (each.label for each in offered)
            if offered:
                chosen = chance.choice(offered)
                picks = command.picks(view, typed | {field.name: chosen.text})
                assert command.picks(view, typed | {field.name: chosen.label}) == picks
            typed[field.name] = chosen.text if offered and chance.random() < 0.5 else chance.choice(TYPED)
        command.picks(view, typed)
    except Refused as refusal:
        yield str(refusal)


def of_game(seats):
    names, chance, events, plan = NAMES[:seats], Random(seats), [], None
    for state, seat, action in walk("amsterdam", seats):
        view = rules.view(state, seat)
        yield text.headline(view)
        yield from (*text.standings(view, names), *text.holdings(view))
        yield from (*text.table_in_words(view), *text.map_in_words(view, names))
        yield from of_menus(menus.compose, view, chance)
        for command in menus.COMMANDS:
            yield from of_command(command, view, chance)
        if view.turns_left is None and chance.random() < 0.5:
            plan = yield from of_menus(menus.compose_plan, view, chance)
        if plan:
            yield from text.plan_in_words(view, plan)
            yield from (text.report_in_words(view, each) for each in rules.follow_plan(view, plan).reports)
        events += rules.apply(copied(state), seat, action)
    view = rules.view(state, None)
    yield from (*text.describe(view, events, names), *text.score_sheet(view, 0))


@pytest.mark.parametrize("seats", rules.SEATS)
def test_no_english_is_left_and_no_language_is_cached_for_another(seats):
    english = list(of_game(seats))
    with pseudo_language():
        lines = list(of_game(seats))
    assert len(lines) == len(english) > 1000
    assert not {word for line in lines for word in english_in(line, [*BOARD.places, *NAMES])}
    assert list(of_game(seats)) == english
