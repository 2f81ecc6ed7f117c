"""Building rails: a start, then a ready-made route or square by square."""

from itertools import islice

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, lines, place_choice
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Build
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import LINK_POINTS
from bot.games.tramways.model.town import MOUNTAIN, side_towards
from bot.games.tramways.rules.legality import can_start
from bot.games.tramways.rules.rails import Draft, Start
from bot.games.tramways.rules.routes import best_routes, can_stop, leads_somewhere
from bot.games.tramways.rules.views import View
from bot.i18n.formats import counted

_NEAR = 4  # symbols within which a start counts as promising
_MOST_ROUTES = 12
_HEADINGS = (("North", "⬆️"), ("East", "➡️"), ("South", "⬇️"), ("West", "⬅️"))


def build(view: View) -> Composer[Build]:
    actor, town = view.actor, view.position.town
    starts = yield from ask("start", "**Where do the rails start?**", _starts(view))
    routes = list(islice(best_routes(actor.builder, actor.payer, starts), _MOST_ROUTES))
    draft = None
    if routes:
        choices: list[Choice[Draft | None]] = [
            place_choice(route, town, actor.builder.far_end(route) or 0, _size(route), merged=True)
            for route in routes
        ]
        overlay = Overlay(squares=(starts[0].edge[0],), rails=tuple(route.path for route in routes))
        by_hand: list[Choice[Draft | None]] = [
            Choice(None, "Go square by square", names=naming.SQUARE_BY_SQUARE)
        ]
        draft = yield from ask("to", "**Where to?** Each route completes a link.", choices, overlay, by_hand)
    if draft is None:
        draft = yield from _square_by_square(view, starts, none_in_reach=not routes)

    home, end = town.name(draft.start.home), actor.builder.far_end(draft)
    if end is not None:
        what = f"**Link {home} to {town.name(end)}** ({_size(draft)}). It scores {LINK_POINTS} at the end."
    else:
        fate = (
            "It scores nothing while open."
            if view.round == ROUNDS
            else "Work on it next round, or it is removed."
        )
        what = f"**Lay rails from {home}** ({_size(draft)}).\n⚠️ The link stays open. {fate}"
    overlay = Overlay(squares=(draft.path[0], draft.path[-1]), rails=(draft.path,))
    return (yield from pay(view, Build(draft.path), what, overlay))


def _size(draft: Draft) -> str:
    return f"{counted(len(draft.path) - 2, 'tile')}, {counted(draft.symbols, 'rail symbol')}"


def _starts(view: View) -> list[Choice[list[Start]]]:
    """The player's open links, then places near another that the hand can link to, then the rest."""
    actor, town = view.actor, view.position.town
    ranked: list[tuple[int, Choice[list[Start]]]] = []
    by_location: dict[int, list[Start]] = {}
    for start in actor.builder.starts.values():
        if start.link is None:
            by_location.setdefault(town.location[start.home], []).append(start)
        elif can_start(actor, start):
            verb = "Extend" if start.old_exit is None else "Redirect"
            label, detail = (
                f"{verb} at {town.coordinate(start.edge[1])}",
                f"Your open link from {town.name(start.home)}",
            )
            key = f"e{start.edge[0]}x{start.edge[1]}"
            names = naming.of_open_end(town, start.edge[1], verb)
            ranked.append((0, Choice([start], label, detail, "🚧", start.edge[1], key=key, names=names)))
    for location, starts in by_location.items():
        nearest = next(best_routes(actor.builder, actor.payer, starts, _NEAR), None)
        if nearest or any(can_start(actor, start) for start in starts):
            end = actor.builder.far_end(nearest) if nearest else None
            detail = "No short route found for this hand" if end is None else f"Can reach {town.name(end)}"
            ranked.append((1 if nearest else 2, place_choice(starts, town, location, detail, merged=True)))
    return [choice for _, choice in sorted(ranked, key=lambda entry: entry[0])]


def _square_by_square(view: View, starts: list[Start], *, none_in_reach: bool) -> Composer[Draft]:
    actor, town = view.actor, view.position.town
    builder, payer = actor.builder, actor.payer
    firsts = [builder.begin(start) for start in starts if can_start(actor, start)]
    draft = firsts[0]
    if starts[0].link is None:
        question = lines(
            "A quick search cannot complete a link from here with this hand." if none_in_reach else "",
            "**Where does the first tile go?**",
        )
        overlay = Overlay(squares=(draft.path[0],), zoom=True)
        draft = yield from ask("square", question, _steps(view, firsts), overlay)

    while steps := [step for step in builder.onward(draft) if leads_somewhere(builder, payer, step)]:
        stop: list[Choice[Draft]] = []
        if can_stop(builder, payer, draft):
            end = builder.far_end(draft)
            stop = [
                Choice(
                    draft, "Stop, leaving it open" if end is None else f"Finish at {town.name(end)}", key="x"
                )
            ]
        sums = " or ".join(str(symbols) for symbols in payer.rail_sums if symbols >= draft.symbols)
        question = (
            f"**Which way does the tile on {town.coordinate(draft.path[-1])} point?**\n"
            f"-# {counted(draft.symbols, 'symbol')} used. Your cards make {sums}."
        )
        overlay = Overlay(squares=draft.path[-1:], rails=(draft.path,), zoom=True)
        if (step := (yield from ask("square", question, _steps(view, steps), overlay, stop))) is draft:
            break
        draft = step
    return draft


def _steps(view: View, drafts: list[Draft]) -> list[Choice[Draft]]:
    town, choices = view.position.town, []
    for draft in drafts:
        square = draft.path[-1]
        heading, arrow = _HEADINGS[side_towards(draft.path[-2], square)]
        ground = " (mountain)" if town.terrain[square] == MOUNTAIN else ""
        choices.append(Choice(draft, f"{heading} to {town.name(square)}{ground}", None, arrow, square))
    return choices
