"""Choices among cards: the parcel draft, Development cards, and the last hand."""

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, card_choice, confirm, lines, place_choice
from bot.games.tramways.model.actions import Action, FillHand, OpenBook, Take
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_face
from bot.i18n.formats import counted, listed


def draft(view: View) -> Composer[Take]:
    town = view.position.town
    squares = {parcel.label: square for square, parcel in town.parcels.items()}
    cards = {card: view.cards[card] for card in view.showing}
    choices = [
        place_choice(Take(n), town, squares[card.icons[0]], card_face(card)) for n, card in cards.items()
    ]
    return (yield from ask("card", "**Take a parcel**, and its card.", choices))


def develop(view: View) -> Composer[Action]:
    hand = Overlay(played=())
    choices: list[Choice[Action]] = [
        card_choice(Take(c), view, c) for c in view.me.offer or view.development_row
    ]
    if choices:
        blind: list[Choice[Action]] = [Choice(Take(None), "Take one blind", names=naming.BLIND)]
        others = blind if view.development_deck and not view.me.offer else []
        return (yield from ask("card", "**Take a Development card** into your hand.", choices, hand, others))
    for number, book in enumerate(view.books):
        if book.top is not None:
            prefix = f"Book {number + 1} ({counted(book.cards, 'card')}): "
            names = naming.of_book(number + 1, view.cards[book.top])
            choices.append(card_choice(OpenBook(number), view, book.top, prefix, names))
    question = "**Open a Ticket Book.** You see only its top card now, and then take any one of its cards."
    return (yield from ask("card", question, choices, hand))


def fill_hand(view: View) -> Composer[FillHand]:
    room, pool = view.me.room, view.pool
    chosen: list[int] = []
    while (left := room - len(chosen)) > 0:
        choices: list[Choice[int | None]] = [
            card_choice(card, view, card) for card in pool if card not in chosen
        ]
        question = lines(
            f"**Choose {counted(left, 'card')} for your last hand.** The others leave the game.",
            f"-# So far: {_titles(view, chosen)}" if chosen else "",
        )
        suggest: list[Choice[int | None]] = [
            Choice(None, "Choose the rest for me" if chosen else "Choose for me", names=naming.CHOSEN_FOR_ME)
        ]
        card = yield from ask("card", question, choices, Overlay(played=()), suggest, at_once=left)
        chosen += [other for other in pool if other not in chosen][:left] if card is None else [card]
    overlay = Overlay(cards=tuple((card, "") for card in chosen), played=())
    yield confirm(f"**Add {_titles(view, chosen)} to your hand?**", "Confirm", overlay)
    return FillHand(tuple(sorted(chosen)))


def _titles(view: View, cards: list[int]) -> str:
    return listed([view.cards[card].title for card in cards])
