"""A steady player: it takes whichever action improves its position most, and minds its stress."""

from random import Random

from msgspec.structs import replace

from bot.games.tramways.actions import Action, Administer, Bid, Deliver, Income, Pass, Payment, Work
from bot.games.tramways.administration import ways_to_play
from bot.games.tramways.deeds import INCOME
from bot.games.tramways.menus.turn import safe_move
from bot.games.tramways.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.position import Position
from bot.games.tramways.purse import Need, cards_in
from bot.games.tramways.views import View
from bot.opponents.tramways.appraisal import appraise, card_worth, loss, tally_worth, time_left
from bot.opponents.tramways.candidates import works


def choose(view: View, chance: Random) -> Action:
    if view.developing:
        return safe_move(view)
    if view.phase is Phase.AUCTION:
        return _bid(view)
    if view.phase in ACTION_PHASES:
        return _act(view)
    return _administer(view) if view.phase is Phase.ADMINISTRATION else safe_move(view)


def _bid(view: View) -> Action:
    """Pay a little to avoid being left with the worst card."""
    actor, future = view.actor, time_left(view)
    highest = max(view.players[seat].bid for seat in view.queue)
    amount = next((bid for bid in view.open_bids() if bid >= highest), None)
    worths = sorted((card_worth(view, card) for card in view.showing), reverse=True)
    if amount is None or not worths:
        return Pass()
    free = [place for place, holder in enumerate(view.places) if holder is None]
    gain = (worths[free[0]] - worths[free[-1]]) * (0.5 + future)
    payment = actor.purse.suggestions(need := Need(money=amount))[0]
    after = actor.purse.charged(need, payment).stressed(free[0] == 0)
    cost = tally_worth(actor.tally, future) - tally_worth(after, future) + 0.6 * len(payment)
    return Bid(amount, payment) if gain > cost + 0.3 * view.players[actor.seat].bid else Pass()


def _act(view: View) -> Action:
    actor = view.actor
    best: Action = Pass() if view.took_income else Income()
    most = appraise(view, view.position.giving(actor.seat, cash=0 if view.took_income else INCOME))
    payments: dict[Need, tuple[Payment, Position, float] | None] = {}
    for work in works(actor, view.development_left):
        need = actor.need(work)
        if need not in payments:
            payments[need] = _cheapest(view, need)
        if cheapest := payments[need]:
            payment, paid, cost = cheapest
            value = appraise(view, actor.effect(work, paid)) - cost + _card_gained(view, work)
            if value > most:
                best, most = replace(work, payment=payment), value
    return best


def _cheapest(view: View, need: Need) -> tuple[Payment, Position, float] | None:
    """A payment, the position once it is made, and the loss of its cards."""
    purse, future = view.actor.purse, time_left(view)
    ways = [(p, purse.charged(need, p), loss(view, cards_in(p))) for p in purse.suggestions(need)]
    if not ways:
        return None
    payment, tally, cost = max(ways, key=lambda way: tally_worth(way[1], future) - way[2])
    return payment, view.position.with_tally(view.me.seat, tally), cost


def _card_gained(view: View, work: Work) -> float:
    return 0.5 + 2 * time_left(view) if isinstance(work, Deliver) and work.development else 0


def _administer(view: View) -> Action:
    actor, future, town = view.actor, time_left(view), view.position.town
    mine = {at for at, ways in town.ways.items() if any(town.links[n].owner == actor.seat for n, _ in ways)}
    wanted = [square for square in town.empty_buildings() if town.location[square] in mine]

    def gain(play: Administer, after: Position) -> float:
        # A card that leaves the hand makes room for an average one.
        room = 0.5 * (1.7 - card_worth(view, play.card)) * (view.round < ROUNDS)
        passengers = min(len(play.squares), len(wanted)) * 0.8 * (future > 0)
        return (
            tally_worth(after.tallies[actor.seat], future)
            - tally_worth(actor.tally, future)
            + room
            + passengers
        )

    discarded = view.players[actor.seat].discarded
    gains = {
        p: gain(p, after)
        for card in view.me.hand
        for p, after in ways_to_play(actor, card, discarded).items()
    }
    play = max(gains, key=gains.__getitem__, default=None)
    if play is None or gains[play] <= 0:
        return Pass()
    squares = dict.fromkeys([*wanted, *play.squares])
    return replace(play, squares=tuple(squares)[: len(play.squares)])
