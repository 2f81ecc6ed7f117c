"""The move that does least harm."""

from bot.games.tramways.model.actions import Action, FillHand, OpenBook, Pass, Take
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.views import View


def safe_move(view: View) -> Action:
    """Spend nothing, and where a card must be taken, take the most useful."""

    def worth(card: int | None) -> float:
        return 0 if card is None else view.cards[card].worth

    def harm(take: Take) -> tuple[bool, float]:
        return take.discard is not None and bool(view.cards[take.discard].consequence), worth(take.discard)

    if view.developing or view.phase is Phase.KEEP:
        if cards := view.me.offer or view.development_row:
            return Take(max(cards, key=worth))
        books = [number for number, book in enumerate(view.books) if book.cards]
        return OpenBook(max(books, key=lambda number: worth(view.books[number].top)))
    if view.phase in (Phase.DRAFT, Phase.CARDS):
        return min(takes(view.cards, view.me.hand, max(view.showing, key=worth)), key=harm)
    if view.phase is Phase.LAST_HAND:
        return FillHand(tuple(sorted(view.pool[: view.me.room])))
    return view.income_or_pass if view.phase in ACTION_PHASES else Pass()
