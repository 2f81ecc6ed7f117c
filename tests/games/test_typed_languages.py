"""Seeded games, typed in each language. What the same words do in English says what is meant."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import islice
from random import Random

import pytest
from anyascii import anyascii

from bot.catalog import GAMES
from bot.games.amsterdam.model.cards import NAMES, RED
from bot.games.amsterdam.text.terms import colour_name
from bot.games.reader.own_words import own_words
from bot.games.reader.spelling import matches
from bot.games.reader.tokens import spelt_out
from bot.games.refusal import Refused
from bot.games.tramways.content.shipped import shipped_card_names
from bot.games.tramways.text.terms import ICON_NAMES, icon_name
from bot.i18n import translated
from tests import pseudo
from tests.games.typed_phrases import JUDGES, mutated, positions
from tests.typed_languages import CODES, typing_in

EVERY = pytest.mark.parametrize("code", [*CODES, pseudo.CODE])
COMMANDS = {key: {each.name: each for each in game.menus.COMMANDS} for key, game in GAMES.items()}
TYPINGS = (str, str.upper, str.lower, spelt_out, lambda text: re.sub("[À-ÿ]", lambda m: anyascii(m[0]), text))


def reading(code):
    return pseudo.pseudo_language() if code == pseudo.CODE else typing_in(code)


def outcome(command, view, typed):
    try:
        return command.picks(view, typed)
    except Refused:
        return None


@cache
def cases(key):
    """A position, a command, its phrases by option, and what English makes of them."""
    chance, seen, found = Random(1), defaultdict(list), []
    for view, move in positions(key, {"amsterdam": 2, "tramways": 2}[key]):
        name, truths = JUDGES[key](view, move)
        for field, phrases in truths.items():
            seen[field] = [*seen[field][-50:], *sorted(phrases)]
        for _ in range(2 if name else 0):
            typed = {f: ", ".join(mutated(sorted(truths[f]), seen[f], chance)) for f in truths}
            found.append((view, COMMANDS[key][name], typed, outcome(COMMANDS[key][name], view, typed)))
    return found


def translator(chance):
    """Word by word, with any of the spellings that are shown or listed."""
    listed = own_words().listed
    own = defaultdict(list, {english: list(words) for english, words in listed.items()})
    for english in ("a", "one", "before", "after"):  # "one" may be the article too
        own.pop(english, None)
    own |= dict.fromkeys(("no", "not", "except", "drop"), sorted({*listed.get("before", ())}))
    for colour, name in enumerate(NAMES):
        own[f"{name}s"] = own[name] = [*own[name], colour_name(colour)]
    for icon, name in ICON_NAMES.items():
        own[name.message].append(icon_name(icon))
    own |= {name: [translated(name)] for name in shipped_card_names()}
    own |= {"Parcel": own["parcel"], "Book": own["book"]}
    english = "|".join(sorted((word for word in own if own[word]), key=len, reverse=True))
    pattern = re.compile(rf"\b({english})\b")
    return lambda text: chance.choice(TYPINGS)(pattern.sub(lambda word: chance.choice(own[word[0]]), text))


@EVERY
@pytest.mark.parametrize("key", GAMES)
def test_a_move_is_the_one_that_english_makes_or_is_refused(key, code):
    every, count, differ = cases(key), Counter(), []
    with reading(code):
        translate = translator(Random(code))
        for view, command, typed, meant in every:
            own = {field: translate(text) for field, text in typed.items()}
            for way, text in (("own", own), ("english", typed)):
                made = outcome(command, view, text)
                if way == "english" or "A, " not in str(typed):  # the English article, among other words
                    count[way, meant is not None, made is not None] += 1
                if made not in (meant, None):
                    differ.append((typed, text, meant, made))
    assert differ == []
    for way in ("own", "english"):
        assert min(count[way, True, True], count[way, False, False]) > 40
        assert count[way, True, False] <= count[way, True, True] // 50, count


@EVERY
@pytest.mark.parametrize("key", GAMES)
def test_a_suggestion_reads_as_its_own_option_however_it_is_retyped(key, code):
    chance, tried = Random(0), 0
    for view, command, _, _ in islice(cases(key), len(code) + ord(code[0]) % 9, None, 40):
        typed = {}
        for field in command.fields:
            english = field.suggest(view, typed)
            meant = [command.picks(view, typed | {field.name: each.text}) for each in english[:3]]
            with reading(code):
                for each, in_english, picks in zip(field.suggest(view, typed), english, meant, strict=False):
                    retyped = chance.choice(TYPINGS)(each.text)
                    for text in (each.text, each.label, retyped, in_english.text, in_english.label):
                        assert command.picks(view, typed | {field.name: text}) == picks, text
                    assert matches(retyped, f"{each.label} {each.words}")
                    tried += 1
            if english:
                typed[field.name] = chance.choice(english).text
    assert tried > 12


@EVERY
@pytest.mark.parametrize("key", GAMES)
def test_the_choices_in_a_refusal_are_understood(key, code):
    tried, every = 0, cases(key)
    with reading(code):
        for view, command, typed, _ in islice(every, ord(code[0]) % 9, None, 30):
            earlier = {}
            for field in command.fields:
                if field.name not in typed or not (offered := field.suggest(view, earlier)):
                    break
                with pytest.raises(Refused) as refused:
                    command.picks(view, earlier | {field.name: f"{offered[0].text} qqq"})
                # What follows the word at fault. The example of a colour need not be in the row.
                for example in re.findall("`(.*?)`", str(refused.value))[1:]:
                    made = outcome(command, view, earlier | {field.name: example})
                    assert made or (command.name, example) == ("draw", colour_name(RED)), refused.value
                    tried += bool(made)
                earlier[field.name] = offered[0].text
    assert tried > 10
