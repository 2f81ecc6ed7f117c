"""Building rails: a start, then a ready-made route or square by square."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, ask_place, lines, place_choice
from bot.games.tramways.menus.districts import fit
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Build
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import LINK_POINTS
from bot.games.tramways.model.town import MOUNTAIN, side_towards
from bot.games.tramways.rules.legality import can_start
from bot.games.tramways.rules.rails import Builder, Draft, Start
from bot.games.tramways.rules.routes import best_routes, can_stop, leads_somewhere
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import coordinates, square_name, tile_count
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import either

_NEAR = 4  # symbols within which a start counts as promising
_MOST_ROUTES = 12
_HEADINGS = (
    (Template("North to {place}"), "⬆️"),
    (Template("East to {place}"), "➡️"),
    (Template("South to {place}"), "⬇️"),
    (Template("West to {place}"), "⬅️"),
)


def build(view: View) -> Composer[Build]:
    actor, town = view.actor, view.position.town
    starts = yield from ask_place(town, "start", tr("**Where do the rails start?**"), _starts(view))
    found = best_routes(actor.builder, actor.payer, starts)
    routes = list(islice(found, _MOST_ROUTES))
    draft = (yield from _ready_made(view, routes, found)) if routes else None
    if draft is None:
        draft = yield from _square_by_square(view, starts, none_in_reach=not routes)

    overlay = Overlay(
        squares=(draft.path[0], draft.path[-1]), rails=(draft.path,), in_words=_way(view, draft)
    )
    what = lines(_summary(view, draft), _other_square(view, draft.start))
    return (yield from pay(view, Build(draft.path), what, overlay))


def _ready_made(view: View, routes: list[Draft], further: Iterator[Draft]) -> Composer[Draft | None]:
    """As many routes at a time as one close-up can show. None is for going square by square."""
    town, builder = view.position.town, view.actor.builder

    def choices(drafts: Iterable[Draft]) -> list[Choice[Draft]]:
        return [place_choice(d, town, builder.far_end(d) or 0, _size(d), merged=True) for d in drafts]

    unsearched = cache(partial(choices, further))
    others: list[Choice[bool]] = [Choice(False, tr("Go square by square"), names=naming.SQUARE_BY_SQUARE)]
    while True:
        shown, routes = _in_one_close_up(builder, routes)
        overlay = Overlay(squares=shown[0].path[:1], rails=tuple(route.path for route in shown))
        more = [Choice(True, tr("Other places"), key="m")] if routes else []
        pick = yield from ask(
            "to",
            tr("**Where to?** Each route completes a link."),
            choices(shown),
            overlay,
            [*others, *more],
            unlisted=partial(lambda left: [*choices(left), *unsearched()], routes),
        )
        if pick is not True:
            return pick or None
        others = []


def _in_one_close_up(builder: Builder, routes: list[Draft]) -> tuple[list[Draft], list[Draft]]:
    """The first route and all that can be seen with it, and then the rest."""
    shown, rest, squares = [], [], list[int]()
    for route in routes:
        wanted = [*squares, *route.path, builder.far_end(route) or 0]
        if not squares or fit(builder.town, wanted):
            shown.append(route)
            squares = wanted
        else:
            rest.append(route)
    return shown, rest


def _summary(view: View, draft: Draft) -> str:
    town = view.position.town
    slots = {"start": square_name(town, draft.start.home), "size": _size(draft), "points": LINK_POINTS}
    if (square := view.actor.builder.far_end(draft)) is not None:
        end = square_name(town, square)
        return tr("**Link {start} to {end}** ({size}). It scores {points} at the end.", end=end, **slots)
    warning = tr("The link stays open. Work on it next round, or it is removed.")
    if view.round == ROUNDS:
        warning = tr("The link stays open. It scores nothing while open.")
    return lines(tr("**Lay rails from {start}** ({size}).", **slots), f"⚠️ {warning}")


def _other_square(view: View, start: Start) -> str:
    """Merged buildings are listed by their first square, but rails may leave from any."""
    town = view.position.town
    if start.link is not None or (listed := town.location[start.home]) == start.home:
        return ""
    return "-# " + tr(
        "{start} is one location with {other}.",
        start=square_name(town, start.home),
        other=square_name(town, listed),
    )


def _way(view: View, draft: Draft) -> str:
    town, tiles = view.position.town, draft.path[1:-1]
    if not tiles:
        return ""
    end = square_name(town, draft.path[-1])
    return tr("The rails run over {squares} to {end}.", squares=coordinates(town, tiles), end=end)


def _size(draft: Draft) -> str:
    symbols = ntr("{count} rail symbol", "{count} rail symbols", draft.symbols)
    return f"{tile_count(len(draft.path) - 2)}, {symbols}"


def _starts(view: View) -> list[Choice[list[Start]]]:
    """The player's open links, then places near another that the hand can link to, then the rest."""
    actor, town = view.actor, view.position.town
    ranked: list[tuple[int, Choice[list[Start]]]] = []
    by_location: dict[int, list[Start]] = {}
    for start in actor.builder.starts.values():
        if start.link is None:
            by_location.setdefault(town.location[start.home], []).append(start)
        elif can_start(actor, start):
            square, extends = start.edge[1], start.old_exit is None
            label = Template("Extend at {square}") if extends else Template("Redirect at {square}")
            detail = tr("Your open link from {start}", start=square_name(town, start.home))
            names = naming.of_open_end(town, square, extends=extends)
            choice = Choice([start], label(square=town.coordinate(square)), detail, "🚧", square, names=names)
            ranked.append((0, choice))
    for location, starts in by_location.items():
        nearest = next(best_routes(actor.builder, actor.payer, starts, _NEAR), None)
        if nearest or any(can_start(actor, start) for start in starts):
            detail = tr("No short route found for this hand")
            if nearest:
                detail = tr("Can reach {place}", place=square_name(town, actor.builder.far_end(nearest) or 0))
            ranked.append((1 if nearest else 2, place_choice(starts, town, location, detail, merged=True)))
    return [choice for _, choice in sorted(ranked, key=lambda entry: entry[0])]


def _square_by_square(view: View, starts: list[Start], *, none_in_reach: bool) -> Composer[Draft]:
    actor, town = view.actor, view.position.town
    builder, payer = actor.builder, actor.payer
    firsts = [builder.begin(start) for start in starts if can_start(actor, start)]
    draft = firsts[0]
    if starts[0].link is None:
        question = lines(
            tr("A quick search cannot complete a link from here with this hand.") if none_in_reach else "",
            tr("**Where does the first tile go?**"),
        )
        overlay = Overlay(squares=(draft.path[0],), zoom=True)
        draft = yield from ask("square", question, _steps(view, firsts), overlay)

    while steps := [step for step in builder.onward(draft) if leads_somewhere(builder, payer, step)]:
        end, label = builder.far_end(draft), tr("Stop, leaving it open")
        if end is not None:
            label = tr("Finish at {place}", place=square_name(town, end))
        stop = [Choice(draft, label, key="x")] if can_stop(builder, payer, draft) else []
        sums = either([str(symbols) for symbols in payer.rail_sums if symbols >= draft.symbols])
        used = ntr("{count} symbol used.", "{count} symbols used.", draft.symbols)
        question = lines(
            tr("**Which way does the tile on {square} point?**", square=town.coordinate(draft.path[-1])),
            f"-# {used} " + tr("Your cards make {sums}.", sums=sums),
        )
        overlay = Overlay(squares=draft.path[-1:], rails=(draft.path,), zoom=True, in_words=_way(view, draft))
        if (step := (yield from ask("square", question, _steps(view, steps), overlay, stop))) is draft:
            break
        draft = step
    return draft


def _steps(view: View, drafts: list[Draft]) -> list[Choice[Draft]]:
    town, choices = view.position.town, []
    for draft in drafts:
        square = draft.path[-1]
        heading, arrow = _HEADINGS[side_towards(draft.path[-2], square)]
        place = square_name(town, square)
        place = tr("{square} (mountain)", square=place) if town.terrain[square] == MOUNTAIN else place
        choices.append(Choice(draft, heading(place=place), None, arrow, square))
    return choices
