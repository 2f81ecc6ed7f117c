"""What a bid is worth: the place that it is likely to win, against what it costs."""

from functools import cache
from statistics import fmean

from bot.games.tramways.model.actions import Action, Bid, Pass
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.rules.payments import Need, cards_in
from bot.opponents.tramways.expert.outlook import ANY_ACTION
from bot.opponents.tramways.expert.taking import Taking

_OPENING = 0.3  # points for being first to speak in the next auction, and so free to pass
_LEAST_TOPPED, _MOST_TOPPED = 0.2, 0.8  # the chance that a rival who has the cash tops a bid
_THEIR_LOSS = 0.7  # the share of a higher bid that counts as a gain: the seat may go on to top it
_FORCED_DISCARD = 0.8
_AMOUNTS = 3


class Auction:
    def __init__(self, taking: Taking) -> None:
        self.taking, self.outlook, self.view = taking, taking.outlook, taking.view
        self.free = [place for place, holder in enumerate(self.view.places) if holder is None]
        self.bidders = [seat for seat in self.view.queue if seat != self.outlook.seat]
        self.place = cache(self._work_out_place)

    def weigh(self, played: Action | None) -> dict[Action, float]:
        view = self.view
        highest = max(view.players[seat].bid for seat in self.bidders)
        worths: dict[Action, float] = {Pass(): self.place(self.free[-1])}
        bids = [played] if isinstance(played, Bid) else []
        if max(map(self.place, self.free)) > worths[Pass()]:
            amounts = view.open_bids()
            for amount in dict.fromkeys(amounts[:1] + [a for a in amounts if a > highest][:_AMOUNTS]):
                bids.append(Bid(amount, view.actor.payer.suggestions(Need(money=amount))[0]))
        return worths | {bid: self._bid(bid) for bid in bids}

    def _bid(self, bid: Bid) -> float:
        view, taking, outlook = self.view, self.taking, self.outlook
        after = view.actor.resolve(bid).tallies[outlook.seat]
        price = outlook.counters(taking.tally) - outlook.counters(after)
        if bid.payment or outlook.last:
            hand = frozenset(view.me.hand)
            price = taking.round(hand, taking.tally) - taking.round(
                hand.difference(cards_in(bid.payment)), after
            )
        price = max(price, outlook.dollar * bid.amount)

        stake, topping = (
            self.place(self.free[0]) - self.place(self.free[-1]),
            outlook.dollar * (bid.amount + 1),
        )
        eager = min(_MOST_TOPPED, max(_LEAST_TOPPED, (stake - topping) / (len(self.bidders) + 2)))
        ahead, paid = [1.0], 0.0  # the chance of each number of rivals ending ahead, and what they pay for it
        for seat in self.bidders:
            chance = eager if view.position.tallies[seat].cash > bid.amount else _LEAST_TOPPED
            if view.players[seat].bid >= bid.amount:
                chance = 1
            else:
                paid += _THEIR_LOSS * chance * topping / len(outlook.rivals)
            ahead = [
                same * (1 - chance) + fewer * chance
                for same, fewer in zip([*ahead, 0], [0, *ahead], strict=True)
            ]
        return (
            sum(chance * self.place(place) for chance, place in zip(ahead, self.free, strict=True))
            + paid
            - price
        )

    def _work_out_place(self, place: int) -> float:
        """The margin with this place, if rivals ahead take the cards that are best in general."""
        view, taking, outlook = self.view, self.taking, self.outlook
        steps, rivals = (2 if outlook.last else 1) * (place == 0), len(outlook.rivals)
        general = {
            card: taking.roughly(card) - _FORCED_DISCARD * view.cards[card].void for card in view.showing
        }
        left = sorted(general, key=lambda card: -general[card])[place:][:2]
        worth = max(
            (taking.worth(taking.best_way(card), steps=steps) + general[card] / rivals for card in left),
            default=None,
        )
        if worth is None:
            worth = taking.round(frozenset(view.me.hand), taking.tally.stressed(steps))
        if place and view.places[0] is None:
            worth += self._strain(self.bidders, 2 if outlook.last else 1) / rivals
        if outlook.round == ROUNDS - 1 and view.places[-1] is None:
            # Whoever is last now will have to lead the last round.
            last = place == len(view.places) - 1
            worth += -self._strain([outlook.seat], 2) if last else self._strain(self.bidders, 2) / rivals
        elif not outlook.last:
            worth -= _OPENING * place / rivals
        return worth + self._contested() * (1 - place / rivals)

    def _strain(self, seats: list[int], steps: int) -> float:
        """What these steps of stress would cost one of the seats."""
        tallies, counters = self.view.position.tallies, self.outlook.counters
        return fmean(counters(tallies[seat]) - counters(tallies[seat].stressed(steps)) for seat in seats)

    def _contested(self) -> float:
        """What it is worth to have the first go at a passenger that both the seat and a rival want."""
        outlook, trips = self.outlook, self.taking.search.root.network.trips
        buildings = self.view.position.town.buildings
        return (
            max(
                (
                    outlook.risk[square] * (max(0, trips[square] - ANY_ACTION) + 2 * outlook.denied[square])
                    for square in outlook.risk
                    if trips.get(square, 0) > ANY_ACTION and buildings[square].passenger
                ),
                default=0,
            )
            / 2
        )
