"""What drawing a card does for its player."""

from collections.abc import Iterator, Sequence

from bot.games.amsterdam.model.actions import DrawCard
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import COLOURS, WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.outlook import Outlook, blind_cards
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import ntr, tr
from bot.i18n.formats import either

_A_TURN = 2  # cards


def merits(view: View, now: Outlook, card: int | None) -> Iterator[str]:
    if view.turns_left is None:
        yield from _blind(view, now) if card is None else _face_up(view, now, card)
    elif view.second_card or view.claimant.claimable():
        yield tr("This is your last turn, so no card can change your score.")
    else:
        yield tr("You cannot claim a route on this last turn, and a card risks no points.")


def helped_lanes(now: Outlook, card: int) -> list[Lane]:
    """Those that the card brings nearer: first what contracts need, then the nearest, then the dearest."""
    after = now.after(DrawCard(card))
    short = Outlook.cards_short if card == WILD else Outlook.of_colour_short
    return sorted(
        (lane for lane in now.open_lanes if short(after, lane) < short(now, lane)),
        key=lambda x: (
            x not in now.wanted,
            not now.cards_short(x),
            after.cards_short(x),
            -x.length,
            not x.merchandise,
        ),
    )


def helps_a_contract(now: Outlook, card: int) -> bool:
    return any(lane in now.wanted for lane in helped_lanes(now, card))


def _face_up(view: View, now: Outlook, card: int) -> Iterator[str]:
    if lanes := helped_lanes(now, card):
        yield " ".join([_nearer(now, card, lanes[0]), _worth(view, now, lanes[0])])
    if card == WILD:
        yield tr(
            "A wild stands for any colour, and you then hold {cards}.",
            cards=terms.count_of(view.me.hand[WILD] + 1, WILD),
        )
    elif view.me.hand[card] or not lanes:
        yield tr("You then hold {cards}.", cards=terms.count_of(view.me.hand[card] + 1, card))
    if card != WILD and any(rival.shown[card] for rival in view.rivals):
        yield tr("A rival has taken {colour} too, and may want this one.", colour=terms.colour_name(card))


def _nearer(now: Outlook, card: int, lane: Lane) -> str:
    route = terms.route_name(now.board, lane)
    if not now.cards_short(lane):
        return tr("It saves you a wild on {route}.", route=route)
    if short := now.after(DrawCard(card)).cards_short(lane):
        return tr("With it you are only {cards} short of {route}.", cards=terms.cards(short), route=route)
    return tr("With it you can pay for {route}.", route=route)


def _worth(view: View, now: Outlook, lane: Lane) -> str:
    if lane in now.wanted:
        contract = terms.contract_in_words(view.board, now.wanted[lane])
        return tr("That route is on a shortest way for your contract {contract}.", contract=contract)
    points = terms.points(POINTS[lane.length])
    if lane.merchandise and view.merchandise:
        return tr("That route scores {points} and a merchandise card.", points=points)
    return tr("That route scores {points}.", points=points)


def _saving_up(view: View, now: Outlook) -> Iterator[str]:
    """Why to draw at all: a turn's cards could pay for a longer route than the hand can now."""
    longest = max((lane.length for lane in now.open_lanes if not now.cards_short(lane)), default=0)
    near = [lane for lane in now.open_lanes if lane.length > longest and now.cards_short(lane) <= _A_TURN]
    if longest and near:
        lane = max(near, key=lambda x: (x in now.wanted, x.length, -now.cards_short(x), x.merchandise))
        yield tr(
            "You are {cards} short of {route}, which scores {points}. "
            "No route that you can pay for scores over {most}.",
            cards=terms.cards(now.cards_short(lane)),
            route=terms.route_name(view.board, lane),
            points=terms.points(POINTS[lane.length]),
            most=POINTS[longest],
        )


def _lacking(now: Outlook) -> list[int]:
    """While a contract's route cannot be paid for, a card that frees a wild for it is of use too."""
    if not any(map(now.cards_short, now.wanted)):
        return []
    return [card for card in (*COLOURS, WILD) if helps_a_contract(now, card)]


def _odds(view: View, lacking: Sequence[int]) -> str:
    unseen = blind_cards(view)
    cards, useful = terms.cards(len(unseen)), [card for card in unseen if card in lacking]
    if len(useful) == len(unseen):
        return tr("Any card that it could be is of use for your contracts.")
    if useful:
        return ntr(
            "Of the {cards} that it could be, {count} is of use for your contracts: {colours}.",
            "Of the {cards} that it could be, {count} are of use for your contracts: {colours}.",
            len(useful),
            cards=cards,
            colours=either([terms.colour_name(card) for card in lacking if card in useful]),
        )
    if WILD in unseen:
        return ntr(
            "Of the {cards} that it could be, {count} is wild.",
            "Of the {cards} that it could be, {count} are wild.",
            unseen.count(WILD),
            cards=cards,
        )
    return tr("You then hold {cards}.", cards=terms.cards(sum(view.me.hand) + 1))


def _blind(view: View, now: Outlook) -> Iterator[str]:
    lacking = _lacking(now)
    yield from _saving_up(view, now)
    if lacking and not any(card in lacking for card in view.row if card != WILD):
        yield tr("No colour that you lack for your contracts' shortest ways is face up.")
    elif now.wanted and not lacking:
        yield tr("You can already pay for any one route on your contracts' shortest ways.")
    elif len(now.done) == len(now.contracts):
        yield tr("Your contracts are done, so they need no colour in particular.")
    yield _odds(view, lacking)
    if WILD in view.row and not view.second_card and view.deck + view.discards > 1:
        yield tr("Unlike the face-up wild, it leaves you a second card.")
