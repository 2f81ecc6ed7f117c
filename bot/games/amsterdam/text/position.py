"""A position in words: the standings, the final score, and what a player holds."""

from collections.abc import Sequence

from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed, signed, unbroken

TIE_BREAK = Template("A tie on points goes to the most completed contracts.")


def headline(view: View) -> str:
    if view.turn == 0:
        return tr("Choosing contracts")
    if view.turns_left is not None:
        return ntr("Last round, {count} turn to go", "Last round, {count} turns to go", view.turns_left)
    return tr("Round {number}", number=(view.turn - 1) // len(view.players) + 1)


def standings(view: View, names: Sequence[str]) -> list[str]:
    return [
        f"{name} · **{unbroken(terms.points(player.points))}** · {unbroken(terms.carts(player.carts))}\n"
        f"-# {terms.cards(player.cards)} · {terms.contracts(player.contracts)} · "
        + terms.merchandise(player.merchandise)
        for name, player in zip(names, view.players, strict=True)
    ]


def holdings(view: View) -> list[str]:
    me = view.me
    carts = view.players[me.seat].carts
    heading = ntr("**Your hand** · {count} cart left", "**Your hand** · {count} carts left", carts)
    lines = [heading, terms.counted_cards(me.hand)]
    if drawn := listed([terms.colour_with_symbol(card) for card in me.drawn]):
        lines.append("-# " + tr("Last drawn: {cards}", cards=drawn))
    for title, contracts in zip((tr("Your contracts"), tr("On offer")), contract_lines(view), strict=True):
        lines += [f"**{title}**", *contracts.values()] if contracts else []
    return lines


def contract_lines(view: View) -> list[dict[int, str]]:
    """By contract, a line for each that is held; then the same for those on offer."""
    me, short = view.me, view.spaces_short()
    carts = view.players[me.seat].carts
    return [
        {
            each: f"`{mark}` {terms.contract_in_words(view.board, each)} · {_progress(short[each], carts)}"
            for mark, each in zip(marks, contracts, strict=False)
        }
        for marks, contracts in (
            (range(1, len(me.contracts) + 1), me.contracts),
            (terms.OFFER_LETTERS, me.offer),
        )
    ]


def _progress(short: int | None, carts: int) -> str:
    if short is None:
        # Translators: of a contract that can no longer be finished.
        return unbroken("❌ " + tr("cut off"))
    if short > carts:
        return ntr("{count} space short, too few carts", "{count} spaces short, too few carts", short)
    return unbroken(
        ntr("{count} space short", "{count} spaces short", short) if short else "✅ " + tr("done")
    )


def score_sheet(view: View, seat: int) -> list[str]:
    assert view.scores is not None, "contracts are secret until the game is over"
    score, cards = view.scores[seat], terms.cards(view.players[seat].merchandise)
    lines = [
        tr("Routes {points}", points=signed(score.routes)),
        tr("Merchandise ({cards}) {points}", cards=cards, points=signed(score.bonus)),
    ]
    for mark, sign, numbers in (("✅", 1, score.completed), ("❌", -1, score.failed)):
        contracts = [view.board.contracts[number] for number in numbers]
        lines += [f"{mark} {view.board.between(c)} {signed(sign * c.points)}" for c in contracts]
    return lines
