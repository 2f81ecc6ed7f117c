"""From a move and its position, the English phrases that are true of it. It knows nothing of the reader."""

from collections import Counter

from bot.catalog import GAMES
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep
from bot.games.amsterdam.model.cards import NAMES
from bot.games.amsterdam.rules.claims import cards_of
from bot.games.tramways.model import actions
from bot.games.tramways.text.terms import card_title, icon_name, square_name
from tests.games.walks import walk

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
NEVER_TRUE = ("-1", "1.5", "1e3", "$-2", "or", "tomorrow", "B9", "q99", "<@1>", "?", "not", "½")
SPOILERS = ("not {}", "{} not", "-{}", "{}?", "{}.5", "except {}")


def of_cards(cards):
    phrases = set()
    for card, count in Counter(cards).items():
        name = NAMES[card]
        phrases |= {name, f"{name}s", f"{count} {name}", f"{name} x{count}", f"{count}x {name}"}
        phrases.add(f"{NUMBERS[count]} {name}")
    absent = [name for card, name in enumerate(NAMES) if card not in cards]
    return phrases | {f"{word} {name}" for name in absent for word in ("no", "not", "except")}


def of_amsterdam(view, move):
    """The command, and for each of its options the phrases that are true of the move."""
    board = view.board
    match move:
        case DrawCard(face_up=None):
            return "draw", {"card": {"deck", "blind"}}
        case DrawCard():
            return "draw", {"card": of_cards([move.face_up])}
        case Claim():
            lane = board.lanes[move.lane]
            paid = of_cards(cards_of(move.payment, lane.length))
            return "claim", {"route": of_ends(board, lane) | {NAMES[lane.colour]} | paid, "pay": paid}
        case Keep():
            phrases = {"both"} if len(move.contracts) == 2 else set()
            for letter, number in zip("AB", view.me.offer, strict=True):
                names = {letter, *of_ends(board, board.contracts[number])}
                dropped = {f"{word} {name}" for name in names for word in ("drop", "not", "except")}
                phrases |= names if number in move.contracts else dropped
            return "keep", {"contracts": phrases}
    return None, {}


def of_ends(board, ends):
    start, end = board.places[ends.start], board.places[ends.end]
    return {f"{start} {end}", f"{end} to {start}", f"from {start[:5]} to {end}", f"{end}-{start}", start, end}


def of_place(town, square, merged=True):
    if square not in town.buildings:
        label = [town.parcels[square].label, square_name(town, square)] if square in town.parcels else []
        return {town.coordinate(square), *label}
    kind = icon_name(town.buildings[square].type)
    squares = (
        [at for at in town.buildings if town.location[at] == town.location[square]] if merged else [square]
    )
    return {kind, *(f"{prefix}{town.coordinate(at)}" for at in squares for prefix in ("", f"{kind} "))}


def of_journey(starts, ends):
    forms = ("{0} to {1}", "to {1} from {0}", "{0} → {1}", "from {0}", "to {1}")
    return {form.format(start, end) for start in starts for end in ends for form in forms}


def of_card(card):
    return {card_title(card)} if card.name else {card_title(card), card.icons[0]}


def of_tramways(view, move):
    town, cards = view.position.town, view.cards
    titles = sorted({card_title(cards[use.card]) for use in getattr(move, "payment", ())})
    pay = {"pay": {*titles, " and ".join(titles), "confirm"} if titles else {"cash", "confirm"}}
    match move:
        case actions.Bid():
            icons = [cards[use.card].slots[use.slot] for use in move.payment]
            if sum(int(icon[1:]) for icon in icons) < move.amount:
                pay["pay"].add("cash")
            return "bid", {"amount": {f"{move.amount}", f"${move.amount}", f"{move.amount}$"}, **pay}
        case actions.Take():
            phrases = {"card": {"blind"} if move.card is None else of_card(cards[move.card])}
            return "take", phrases | (
                {} if move.discard is None else {"discard": of_card(cards[move.discard])}
            )
        case actions.OpenBook():
            number = move.book + 1
            return "take", {
                "card": {f"Book {number}", f"{number}", *of_card(cards[view.books[move.book].top])}
            }
        case actions.Build():
            start = of_place(town, move.path[0]) | {town.coordinate(move.path[1])}
            return "build", {"start": start, "to": of_place(town, move.path[-1]), **pay}
        case actions.UpgradeLink():
            one, other = (of_place(town, town.links[move.link].path[at]) for at in (0, -1))
            return "upgrade-link", {"link": of_journey(one, other) | of_journey(other, one), **pay}
        case actions.Construct():
            building = {card_title(cards[move.tile]), icon_name(cards[move.tile].icons[0])}
            return "construct", {"parcel": of_place(town, move.square), "building": building, **pay}
        case actions.UpgradeBuilding():
            return "upgrade-building", {"building": of_place(town, move.square, merged=False), **pay}
        case actions.Deliver():
            return "deliver", of_delivery(town, move) | pay
        case actions.Administer():
            used = [icon_name(cards[move.card].icons[slot]) for slot in move.slots] or ["discard"]
            phrases = {"card": of_card(cards[move.card]), "use": {*used, " then ".join(used)}}
            if move.squares:
                phrases["building"] = of_place(town, move.squares[0], merged=False)
            return "admin", phrases
    return None, {}


def of_delivery(town, move):
    stop = town.location[move.square]
    for number in move.links:
        (stop,) = {town.location[town.links[number].path[at]] for at in (0, -1)} - {stop}
    rewards = {
        "C": {"development card"} if move.development else {"$5", "cash"},
        "L": {f"{move.happiness} HP"} if move.happiness else {"nothing"},
    }
    trip = {"trip": of_journey(of_place(town, move.square), of_place(town, stop))}
    return trip | ({"reward": rewards[town.icon(stop)]} if town.icon(stop) in rewards else {})


JUDGES = {"amsterdam": of_amsterdam, "tramways": of_tramways}


def positions(key, games):
    for number in range(games):
        for state, seat, move in walk(key, 2 + number % 3, number):
            yield GAMES[key].rules.view(state, seat), move


def mutated(true, others, chance):
    """A true phrase; most often with something else beside it, or in its place."""
    phrase, other = chance.choice(true), chance.choice(others)
    phrases = chance.choice(
        [
            *[[phrase]] * 4,
            [other],
            [phrase, other],
            [other, phrase],
            [phrase, chance.choice(true)],
            [chance.choice("ABC"), phrase],
            [phrase, chance.choice(NEVER_TRUE)],
            [chance.choice(SPOILERS).format(phrase)],
        ]
    )
    # Two mentions of a colour add up, which the judge does not follow.
    text = " ".join(phrases)
    return phrases[:1] if any(text.count(name) > 1 for name in NAMES) else phrases
