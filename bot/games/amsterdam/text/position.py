"""A position in words: the standings, the final score, and what a player holds."""

from collections.abc import Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import EMOJI, NAMES, shown
from bot.games.amsterdam.rules.views import View
from bot.i18n import Template
from bot.i18n.formats import counted, listed, signed, unbroken

TIE_BREAK = Template("A tie on points goes to the most completed contracts.")


def headline(view: View) -> str:
    if view.turn == 0:
        return "Choosing contracts"
    if view.turns_left is not None:
        return f"Last round, {counted(view.turns_left, 'turn')} to go"
    return f"Round {(view.turn - 1) // len(view.players) + 1}"


def standings(view: View, names: Sequence[str]) -> list[str]:
    return [
        f"{name} · **{counted(player.points, 'point')}** · {counted(player.carts, 'cart')}\n"
        f"-# {counted(player.cards, 'card')} · {counted(player.contracts, 'contract')} · "
        f"{player.merchandise} merchandise"
        for name, player in zip(names, view.players, strict=True)
    ]


def holdings(view: View) -> list[str]:
    me, short = view.me, view.spaces_short()
    carts = view.players[me.seat].carts
    hand = [unbroken(f"{EMOJI[card]} {count} {NAMES[card]}") for card, count in enumerate(me.hand) if count]
    lines = [f"**Your hand** · {counted(carts, 'cart')} left", " · ".join(hand) or "No cards"]
    if me.drawn:
        lines.append(f"-# Last drawn: {listed([shown(card) for card in me.drawn])}")
    for title, marks, contracts in (
        ("Your contracts", range(1, len(me.contracts) + 1), me.contracts),
        ("On offer", OFFER_LETTERS, me.offer),
    ):
        lines += [f"**{title}**"] if contracts else []
        lines += [
            f"`{mark}` {contract_in_words(view.board, contract)} · {_progress(short[contract], carts)}"
            for mark, contract in zip(marks, contracts, strict=False)
        ]
    return lines


def contract_in_words(board: Board, number: int) -> str:
    contract = board.contracts[number]
    return f"{board.between(contract)} ({unbroken(counted(contract.points, 'point'))})"


def _progress(short: int | None, carts: int) -> str:
    if short is None:
        return "❌ cut off"
    if short == 0:
        return "✅ done"
    return f"{counted(short, 'space')} short{', too few carts' if short > carts else ''}"


def score_sheet(view: View, seat: int) -> list[str]:
    assert view.scores is not None, "contracts are secret until the game is over"
    score = view.scores[seat]
    lines = [
        f"Routes {signed(score.routes)}",
        f"Merchandise ({counted(view.players[seat].merchandise, 'card')}) {signed(score.bonus)}",
    ]
    for mark, sign, numbers in (("✅", 1, score.completed), ("❌", -1, score.failed)):
        contracts = [view.board.contracts[number] for number in numbers]
        lines += [f"{mark} {view.board.between(c)} {signed(sign * c.points)}" for c in contracts]
    return lines


OFFER_LETTERS = "AB"
