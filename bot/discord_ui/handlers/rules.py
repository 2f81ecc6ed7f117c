"""`/rules`, and the Rules button of a menu."""

from collections.abc import Iterator

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.handlers import reviewing
from bot.discord_ui.messages.controls import Row, control_id, rows
from bot.discord_ui.messages.details import aside_id, read_origin, way_back
from bot.discord_ui.messages.rules import heading, rules_screen
from bot.discord_ui.messages.screen import Screen
from bot.games.commands import Suggestion
from bot.games.reader.spelling import folded, matches
from bot.games.refusal import Refused
from bot.games.rulebook import indexed, sections, topics_guessed, topics_named, topics_using
from bot.i18n import speaking, tr, translated
from bot.i18n.formats import either, listed
from bot.i18n.languages import ENGLISH
from bot.sessions.play.turns import require_own

_OF_A_PLACE = 5  # arguments; a topic chosen from the list follows them


async def rules(context: Context, game: str | None = None, typed: str | None = None) -> Screen:
    game, topic = _look_up(await _games_meant(context, game), typed)
    return await _show(context, game, topic, control_id("rules", "", game))


async def from_menu(context: Context, arguments: list[str]) -> Screen:
    table = await context.table()
    origin, _ = read_origin(table.id, arguments[:_OF_A_PLACE])
    if origin.verb == "try":
        if (view := await reviewing.view_tried(context, origin.step)) is None:
            return await reviewing.overview(context)
    else:
        require_own(table, context.member.id, origin.step)
        view = table.view(origin.step.seat)
    picks = () if origin.verb == "plan" else origin.step.picks
    chosen = next(iter(arguments[_OF_A_PLACE:]), None)
    _, topic = _look_up([table.key], chosen or table.game.menus.rule_for(view, picks))
    return await _show(context, table.key, topic, aside_id("rule", origin), *rows([way_back(origin)]))


async def suggestions(context: Context, game: str | None, typed: str) -> list[Suggestion]:
    """The topics, and once something is typed, the words of the index too.

    Their values are in English, which is understood whatever the member's language has become.
    """
    games = await _games_meant(context, game)
    titles = [
        Suggestion(translated(title), title, title) for title in sections(GAMES[games[0]].text.RULEBOOK)
    ]
    terms = [
        Suggestion(f"{word} ({heading(GAMES[key], topic)})", _in_english(key, topic))
        for key in games
        for word, topic in indexed(GAMES[key].text.INDEX)
        if typed.strip() and matches(typed, word)
    ]
    return titles + terms


async def _games_meant(context: Context, game: str | None) -> list[str]:
    """If none is named, all of them, this channel's first."""
    if game:
        return [game]
    table = await context.find_table()
    return sorted(GAMES, key=lambda key: not (table and key == table.key))


def _look_up(games: list[str], typed: str | None) -> tuple[str, str]:
    game, found = next((each for each in _searches(games, typed) if each[1]), (games[0], []))
    if len(found) > 1:
        raise Refused(tr("That could mean {choices}. Which?", choices=either([*map(translated, found)])))
    if not found:
        raise Refused(
            tr(
                "There is no such topic. {game} has {topics}. For the bot itself, see `/help`.",
                game=GAMES[game].title,
                topics=listed(_titles(game)),
            )
        )
    return game, found[0]


def _searches(games: list[str], typed: str | None) -> Iterator[tuple[str, list[str]]]:
    """What each way of searching finds, the surest first."""
    texts = {game: GAMES[game].text for game in games}
    if not typed:
        yield games[0], list(sections(texts[games[0]].RULEBOOK))[:1]
        return
    for game, text in texts.items():
        if folded(typed) in (folded(game), folded(GAMES[game].title)):
            yield game, list(sections(text.RULEBOOK))[:1]
    for game, text in texts.items():  # as a suggestion gave it
        topics = sections(text.RULEBOOK)
        yield (
            game,
            [each for each in topics if typed in (heading(GAMES[game], each), _in_english(game, each))],
        )
    for game, text in texts.items():
        yield game, [typed] if typed in sections(text.RULEBOOK) else []
        yield game, topics_named(typed, text.RULEBOOK, text.INDEX)
    yield games[0], topics_using(typed, texts[games[0]].RULEBOOK)[:1]
    for game, text in texts.items():
        yield game, topics_guessed(typed, text.RULEBOOK, text.INDEX)


def _in_english(game: str, topic: str) -> str:
    with speaking(ENGLISH):
        return heading(GAMES[game], topic)


def _titles(game: str) -> list[str]:
    return [translated(title) for title in sections(GAMES[game].text.RULEBOOK)]


async def _show(context: Context, game: str, topic: str, control: str, *more: Row) -> Screen:
    in_words = (await context.store.people.preferences(context.member.id)).text
    return rules_screen(GAMES[game], topic, control, *more, in_words=in_words)
