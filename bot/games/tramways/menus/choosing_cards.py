"""Choices among cards: the parcel draft, Development cards, and the last hand."""

from msgspec.structs import replace

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import (
    Choice,
    Overlay,
    ask,
    ask_place,
    card_choice,
    confirm,
    lines,
    place_choice,
)
from bot.games.tramways.model.actions import Action, FillHand, OpenBook, Take
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_count, card_face, card_title, card_titles
from bot.i18n import tr


def draft(view: View) -> Composer[Take]:
    town = view.position.town
    squares = {parcel.label: square for square, parcel in town.parcels.items()}
    choices = [
        replace(place_choice(Take(card), town, squares[face.icons[0]], card_face(face)), card=card)
        for card in view.showing
        for face in [view.cards[card]]
    ]
    return (yield from ask_place(town, "card", tr("**Take a parcel**, and its card."), choices))


def develop(view: View) -> Composer[Action]:
    hand = Overlay(played=())
    if cards := [card_choice(Take(card), view, card) for card in view.me.offer or view.development_row]:
        blind = [Choice(Take(None), tr("Take one blind"), names=naming.BLIND)]
        others = blind if view.development_deck and not view.me.offer else []
        return (
            yield from ask("card", tr("**Take a Development card** into your hand."), cards, hand, others)
        )
    choices = []
    for number, book in enumerate(view.books, 1):
        if book.top is not None:
            top, size = view.cards[book.top], card_count(book.cards)
            label = tr("Book {number} ({size}): {top}", number=number, size=size, top=card_title(top))
            choices.append(
                card_choice(OpenBook(number - 1), view, book.top, label, naming.of_book(number, top))
            )
    question = tr(
        "**Open a Ticket Book.** You see only its top card now, and then take any one of its cards."
    )
    return (yield from ask("card", question, choices, hand))


def fill_hand(view: View) -> Composer[FillHand]:
    room, pool = view.me.room, view.pool
    chosen: list[int] = []
    while (left := room - len(chosen)) > 0:
        choices = [card_choice(card, view, card) for card in pool if card not in chosen]
        question = lines(
            tr("**Choose {cards} for your last hand.** The others leave the game.", cards=card_count(left)),
            "-# " + tr("So far: {cards}", cards=card_titles(view.cards, chosen)) if chosen else "",
        )
        label = tr("Choose the rest for me") if chosen else tr("Choose for me")
        suggest = [Choice(None, label, names=naming.CHOSEN_FOR_ME)]
        card = yield from ask("card", question, choices, Overlay(played=()), suggest, at_once=left)
        chosen += [other for other in pool if other not in chosen][:left] if card is None else [card]
    overlay = Overlay(cards=tuple((card, "") for card in chosen), played=())
    question = tr("**Add {cards} to your hand?**", cards=card_titles(view.cards, chosen))
    yield confirm(question, tr("Confirm"), overlay)
    return FillHand(tuple(sorted(chosen)))
