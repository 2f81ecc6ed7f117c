"""Every kind of reason, against what the rules then do."""

import re
from itertools import chain, combinations, permutations

from bot.games.amsterdam import rules, text
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.cards import BLUE, COLOURS, GREY, NAMES, RED, WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.network import networks
from bot.games.amsterdam.rules.scoring import scores
from bot.games.amsterdam.text.terms import lane_name
from bot.games.variants import STANDARD
from tests.games.amsterdam.positions import BOARD, LANES, begun, contract, hand, lane
from tests.games.reasoning import Move, kinds_unchecked, moves, named, pair

EVERY_CONTRACT = range(len(BOARD.contracts))


class Turn(Move):
    @property
    def was(self):
        return self.before.players[self.seat]

    @property
    def now(self):
        return self.after.players[self.seat]

    @property
    def rivals(self):
        return [player for seat, player in enumerate(self.before.players) if seat != self.seat]

    @property
    def lane(self):
        return LANES[self.action.lane]

    @property
    def is_contested(self):
        return any(rival.carts >= self.lane.length for rival in self.rivals)

    @property
    def is_last(self):
        return self.before.turns_left is not None

    @property
    def starts_last_round(self):
        return not self.is_last and self.after.turns_left is not None

    def short(self, number, state=None, owning=(), losing=()):
        """Worked out apart from the rules' own search."""
        state = state or self.before
        owners = list(state.owners)
        for each in losing:
            owners[each.number] = (self.seat + 1) % len(state.players)
        costs = {x: 0 for x in LANES if owners[x.number] == self.seat or x in owning}
        for x in LANES:
            twin = None if x.twin is None else owners[x.twin]
            if owners[x.number] is None and (twin is None or len(state.players) > 2):
                costs.setdefault(x, x.length)
        reached = {BOARD.contracts[number].start: 0}
        spreading = list(reached)
        for place in spreading:
            for way, end in BOARD.exits[place]:
                if LANES[way] in costs and reached[place] + costs[LANES[way]] < reached.get(end, 99):
                    reached[end] = reached[place] + costs[LANES[way]]
                    spreading.append(end)
        return reached.get(BOARD.contracts[number].end, 99)

    @property
    def in_reach(self):
        return [number for number in self.was.contracts if 0 < self.short(number) <= self.was.carts]

    def is_on_way(self, x, number, state=None):
        return self.short(number, state) - self.short(number, state, owning=[x]) == x.length

    @property
    def wanted(self):
        view, contracts = rules.view(self.before, self.seat), self.in_reach
        return [
            x for x in LANES if not view.claimant.barred(x) and any(self.is_on_way(x, c) for c in contracts)
        ]

    def open_route(self, name):
        claimant = rules.view(self.before, self.seat).claimant
        return [
            x for x in LANES if name in (BOARD.between(x), lane_name(BOARD, x)) and not claimant.barred(x)
        ]

    def is_lost(self, number):
        return self.short(number) > (0 if self.is_last else self.was.carts)

    def score(self, state):
        return scores(state)[self.seat]

    def together(self, number, other):
        """The fewest spaces that finish both, by trying every way for the other that could be part of it."""
        spaces = rules.view(self.before, self.seat).claimant.spaces_to_claim()
        fewest, ways = self.short(number) + self.short(other), [([BOARD.contracts[other].start], [], 0)]
        while ways:
            places, lanes, spent = ways.pop()
            if places[-1] == BOARD.contracts[other].end:
                fewest = min(fewest, spent + self.short(number, owning=lanes))
                continue
            for way, end in BOARD.exits[places[-1]]:
                if spaces[way] is not None and end not in places and spent + spaces[way] < fewest:
                    ways.append(([*places, end], [*lanes, LANES[way]], spent + spaces[way]))
        return fewest

    def pursues(self, number):
        return number in self.now.contracts and self.short(number) > 0 and not self.is_lost(number)

    def returns(self, number):
        return number in self.after.contracts and self.short(number) > 0 and not self.is_lost(number)

    def beside(self, name, other):
        assert self.pursues(one(other))
        return self.together(one(name), one(other))

    def saves(self, name, other):
        """The points by which the lost contract that it keeps is cheaper than the one that it gives back."""
        kept, returned = one(name), one(other)
        assert (self.action, set(self.was.offer)) == (Keep((kept,)), {kept, returned})
        assert self.is_lost(kept)
        return BOARD.contracts[returned].points - BOARD.contracts[kept].points

    @property
    def blind_cards(self):
        """What the seat cannot tell apart from the top of the deck."""
        hidden = [c for p in self.rivals for c, held in enumerate(p.hand) for _ in range(held - p.shown[c])]
        return [*self.before.deck, *hidden] if self.before.deck else self.before.discards


def contracts(names):
    found = [n for n in EVERY_CONTRACT if BOARD.between(BOARD.contracts[n]) in names]
    assert len(found) == names.count(" – ")
    assert sorted(map(int, re.findall(r"\((\d+)", names))) in (
        [],
        sorted(BOARD.contracts[n].points for n in found),
    )
    return found


def one(name):
    return contracts(name)[0]


def lacks(x, cards, wilds=True):
    return max(
        0, x.length - (max(cards[:WILD]) if x.colour == GREY else cards[x.colour]) - wilds * cards[WILD]
    )


def is_helped(m, x):
    wilds = m.action.face_up == WILD
    return lacks(x, m.now.hand, wilds) < lacks(x, m.was.hand, wilds)


def lacking(m):
    def with_one(colour):
        return [held + (card == colour) for card, held in enumerate(m.was.hand)]

    if not any(lacks(x, m.was.hand) for x in m.wanted):
        return set()
    nearer = {
        c for c in COLOURS for x in m.wanted if lacks(x, with_one(c), False) < lacks(x, m.was.hand, False)
    }
    return {*nearer, WILD}


def are_the_odds(m, cards, count, names):
    useful = {*map(NAMES.index, named(names))}
    odds = len(m.blind_cards), sum(card in useful for card in m.blind_cards)
    return odds == (cards, count) and useful == lacking(m) & {*m.blind_cards}


def is_worth_waiting_for(m, cards, name, points, most):
    claimable = rules.view(m.before, m.seat).claimant.claimable()
    return max(POINTS[x.length] for x in claimable) == most < points and any(
        (lacks(x, m.was.hand), POINTS[x.length]) == (cards, points) for x in m.open_route(name)
    )


def unheld(m):
    return [m.short(number) for number in EVERY_CONTRACT if number not in m.was.contracts]


def parts_a_rival(m):
    for seat in range(len(m.before.players)):
        joined = networks(BOARD, m.before.owners, seat)
        touched = {end for x in LANES if m.before.owners[x.number] == seat for end in (x.start, x.end)}
        if (
            seat != m.seat
            and {m.lane.start, m.lane.end} <= touched
            and joined[m.lane.start] != joined[m.lane.end]
        ):
            return True
    return False


_NEARER = {
    "With it you can pay for @.": lambda m, x: lacks(x, m.now.hand) == 0 < lacks(x, m.was.hand),
    "It saves you a wild on @.": lambda m, x: (
        not lacks(x, m.was.hand) and lacks(x, m.now.hand, False) < lacks(x, m.was.hand, False)
    ),
    "With it you are only # card(s) short of @.": lambda m, n, x: (
        lacks(x, m.now.hand) == n == lacks(x, m.was.hand) - 1
    ),
}
_WORTH = {
    "That route is on a shortest way for your contract @.": lambda m, x, name: (
        one(name) in m.in_reach and m.is_on_way(x, one(name))
    ),
    "That route scores # point(s) and a merchandise card.": lambda m, x, n: (
        POINTS[x.length] == n and x.merchandise and m.before.merchandise
    ),
    "That route scores # point(s).": lambda m, x, n: POINTS[x.length] == n,
}


def of_a_route(nearer, worth):
    def check(m, *values):
        *counts, route, value = values
        return {bool(nearer(m, *counts, x) and worth(m, x, value)) for x in m.open_route(route)} == {True}

    return check


CHECKS = {
    **{f"{a} {b}": of_a_route(_NEARER[a], _WORTH[b]) for a in _NEARER for b in _WORTH},
    "It finishes @.": lambda m, names: (
        set(contracts(names)) == set(m.score(m.after).completed) - set(m.score(m.before).completed)
    ),
    "It brings @ from # to # space(s) short.": lambda m, name, old, new: (
        m.short(one(name)) == old > new == m.short(one(name), m.after) <= m.now.carts
    ),
    "If a rival took this route, you could not finish @.": lambda m, name: (
        m.short(one(name), losing=[m.lane]) > m.was.carts >= m.short(one(name)) and m.is_contested
    ),
    "If a rival took this route, @ would need # more space(s).": lambda m, name, n: (
        m.short(one(name), losing=[m.lane]) - m.short(one(name)) == n and m.is_contested
    ),
    "It takes the last merchandise card.": lambda m: (m.before.merchandise, m.after.merchandise) == (1, 0),
    "As things stand, its merchandise card lifts your bonus from # to # point(s).": lambda m, old, new: (
        (m.score(m.before).bonus, m.score(m.after).bonus) == (old, new)
    ),
    "You then have # merchandise, against your best rival's #.": lambda m, mine, theirs: (
        (m.now.merchandise, max(p.merchandise for p in m.rivals)) == (mine, theirs)
    ),
    "It scores # point(s) for # cart(s).": lambda m, points, carts: (
        (m.now.points - m.was.points, m.was.carts - m.now.carts) == (points, carts)
    ),
    "It starts the last round with all your contracts done, and leaves each rival one turn.": lambda m: (
        m.starts_last_round and not m.score(m.after).failed
    ),
    "It takes a route that would have joined two parts of a rival's network.": parts_a_rival,
    "You keep your wild.": lambda m: m.was.hand[WILD] == m.now.hand[WILD] == 1,
    "You keep your # wilds.": lambda m, n: m.was.hand[WILD] == m.now.hand[WILD] == n,
    "This is your last turn, so no card can change your score.": lambda m: m.is_last,
    "You cannot claim a route on this last turn, and a card risks no points.": lambda m: (
        m.is_last
        and all(
            lacks(x, m.was.hand) or x.length > m.was.carts
            for name in map(BOARD.between, LANES)
            for x in m.open_route(name)
        )
    ),
    "A wild stands for any colour, and you then hold # wild.": lambda m, n: m.now.hand[WILD] == n,
    "You then hold # card(s).": lambda m, n: sum(m.now.hand) == n,
    "You then hold # @.": lambda m, n, colour: m.now.hand[NAMES.index(colour)] == n,
    "A rival has taken @ too, and may want this one.": lambda m, colour: any(
        p.hand[NAMES.index(colour)] and p.shown[NAMES.index(colour)] for p in m.rivals
    ),
    "You are # card(s) short of @, which scores # points. No route that you can pay for scores over #.": (
        is_worth_waiting_for
    ),
    "No colour that you lack for your contracts' shortest ways is face up.": lambda m: (
        lacking(m) and not (lacking(m) - {WILD}) & {*m.before.row}
    ),
    "You can already pay for any one route on your contracts' shortest ways.": lambda m: (
        not any(lacks(x, m.was.hand) for x in m.wanted)
    ),
    "Your contracts are done, so they need no colour in particular.": lambda m: not m.score(m.before).failed,
    "Of the # card(s) that it could be, # is|are of use for your contracts: @.": are_the_odds,
    "Any card that it could be is of use for your contracts.": lambda m: lacking(m) >= {*m.blind_cards},
    "Of the # card(s) that it could be, # is|are wild.": lambda m, cards, n: (
        (len(m.blind_cards), m.blind_cards.count(WILD)) == (cards, n) and n > 0 and not lacking(m)
    ),
    "Unlike the face-up wild, it leaves you a second card.": lambda m: (
        m.after.second_card and WILD in m.before.row
    ),
    "All your contracts are done, and you have # cart(s) left for more.": lambda m, n: (
        m.was.carts == n and not m.score(m.before).failed
    ),
    "The contracts that you can still finish need at most # of your # cart(s).": lambda m, n, carts: (
        sum(map(m.short, m.in_reach)) == n < carts == m.was.carts
    ),
    "Your routes already finish # of the # contract(s) that you do not hold.": lambda m, n, of: (
        (unheld(m).count(0), len(unheld(m))) == (n, of)
    ),
    "# contract(s) that you do not hold is|are at most # space(s) short.": lambda m, n, most: (
        sum(0 < short <= most for short in unheld(m)) == n
    ),
    "It is a gamble: unless your routes already finish a contract that you draw, you lose points.": (
        lambda m: m.is_last
    ),
    "You see two contracts, and need keep only one.": lambda m: len(m.now.offer) == 2,
    "It takes the last contract in the pile.": lambda m: not m.after.contracts and not m.now.offer,
    "It gives back @, which you could not finish.": lambda m, name: (
        one(name) in m.after.contracts and m.is_lost(one(name))
    ),
    "It gives back @, which on its own needs # space(s), and loses its points if unfinished.": (
        lambda m, name, n: (
            m.returns(one(name))
            and n == m.short(one(name))
            and all(m.together(one(name), c) <= m.was.carts for c in m.in_reach)
        )
    ),
    "It gives back @: that and @ together need # carts, and you have #.": lambda m, name, other, n, carts: (
        m.returns(one(name))
        and one(other) in m.in_reach
        and m.beside(name, other) == n > carts == m.was.carts
    ),
    "The two on offer together need # carts, and you have #.": lambda m, n, carts: (
        m.together(*m.was.offer) == n > carts == m.was.carts
    ),
    "You must keep at least one of the two on offer.": lambda m: (
        (len(m.was.offer), len(m.action.contracts)) == (2, 1)
    ),
    "Your # carts are enough for @ or @, but both would need #.": (
        lambda m, carts, name, other, n: (
            m.pursues(one(name)) and m.beside(name, other) == n > carts == m.was.carts
        )
    ),
    "A rival has only # cart(s) left, and the last round starts at # or fewer.": lambda m, n, last: (
        min(p.carts for p in m.rivals) == n > last == 2
    ),
    "You cannot yet pay for any route on a shortest way for @.": lambda m, name: all(
        lacks(x, m.was.hand)
        for route in map(BOARD.between, LANES)
        for x in m.open_route(route)
        if m.is_on_way(x, one(name))
    ),
    "You cannot finish @, and so lose its points.": lambda m, name: (
        m.is_lost(one(name)) and one(name) in m.now.contracts
    ),
    "You can finish neither contract on offer, so it keeps only @, which loses fewer points than @.": (
        lambda m, name, other: m.saves(name, other) > 0 and m.is_lost(one(other))
    ),
    "You can finish neither contract on offer, so it keeps only @, which loses no more than @.": (
        lambda m, name, other: m.saves(name, other) == 0 and m.is_lost(one(other))
    ),
    "You cannot finish @, but failing @ would lose more points.": lambda m, name, other: (
        m.saves(name, other) > 0 and m.short(one(other)) > 0 and not m.is_lost(one(other))
    ),
    "Your routes already finish @.": lambda m, name: one(name) in m.score(m.after).completed,
    "A shortest way for @ finishes @ too.": lambda m, other, name: (
        m.beside(name, other) == m.short(one(other))
    ),
    "@ can share routes with @: the two then need # spaces instead of #.": lambda m, name, other, n, apart: (
        m.beside(name, other) == n < apart == m.short(one(name)) + m.short(one(other)) and n <= m.was.carts
    ),
    "@ needs # of your # cart(s).": lambda m, name, n, carts: (
        m.short(one(name)) == n <= carts == m.now.carts
        and all(m.together(one(name), c) <= carts for c in m.in_reach)
    ),
    "Your move makes you keep a contract when you can build no more.": lambda m: (
        m.is_last and m.other.action == DrawContracts()
    ),
    "Your move adds a contract, with # contract(s) unfinished and # cart(s) left.": lambda m, n, carts: (
        (len(m.score(m.before).failed), m.was.carts) == (n, carts)
    ),
    "Your move makes you keep a new contract, with # cart(s) left for it.": lambda m, n: (
        m.other.now.carts == n and m.other.action == DrawContracts()
    ),
    "Your move spends your last turn on cards, which score nothing.": lambda m: (
        m.is_last and m.other.now.points < m.now.points
    ),
    "Your move ends your turn with only one card.": lambda m: (
        not m.other.after.second_card and len(m.other.now.drawn) == 1
    ),
    "No route on your contracts' shortest ways needs your move's @.": lambda m, colour: (
        m.other.now.drawn[-1] == NAMES.index(colour)
        and all(lacks(x, m.other.now.hand) == lacks(x, m.was.hand) for x in m.wanted)
        and (getattr(m.action, "face_up", None) is None or any(is_helped(m, x) for x in m.wanted))
    ),
    "Your move leaves @ open to your rivals for another turn.": lambda m, name: (
        BOARD.between(m.lane) == name and m.other.after.owners[m.lane.number] is None and m.is_contested
    ),
    "Your move leaves the colour to chance.": lambda m: m.other.action == DrawCard(None) != m.action,
    "Your move leaves too few carts for @.": lambda m, names: all(
        m.short(c, m.other.after) > m.other.now.carts and m.short(c, m.after) <= m.now.carts
        for c in contracts(names)
    ),
    "Your move starts the last round with @ unfinished.": lambda m, names: (
        m.other.starts_last_round and set(contracts(names)) == set(m.score(m.other.after).failed)
    ),
    "Your move starts the last round, which leaves you only one more turn.": lambda m: (
        m.other.starts_last_round and not m.starts_last_round
    ),
    "Your move's route brings no contract nearer.": lambda m: (
        all(m.short(c, m.other.after) == m.short(c) for c in m.in_reach)
        and (not isinstance(m.action, Claim) or any(m.short(c, m.after) != m.short(c) for c in m.in_reach))
    ),
    "Your move spends a whole turn, and # of your # cart(s), on # point(s).": lambda m, spent, carts, n: (
        m.score(m.other.after).total - m.score(m.before).total == n
        and m.was.carts == carts == m.other.now.carts + spent
    ),
    "Your move's route scores only # point(s).": lambda m, n: (
        m.other.now.points - m.was.points == n < m.now.points - m.was.points
    ),
    "Your move leaves you # wild(s) fewer.": lambda m, n: (
        m.now.hand[WILD] - m.other.now.hand[WILD] == n
        or (m.action == DrawCard(None) and m.was.hand[WILD] - m.other.now.hand[WILD] == n)
    ),
    "Your move spends cards that you need for @, on a shortest way for @.": lambda m, route, name: any(
        lacks(x, m.other.now.hand) > lacks(x, m.was.hand) and m.is_on_way(x, one(name), m.other.after)
        for x in m.open_route(route)
    ),
    "Your move pays from your # @, which the better one keeps.": lambda m, n, colour: (
        m.now.hand[NAMES.index(colour)] == n > m.other.now.hand[NAMES.index(colour)]
    ),
}


def rare_moves():
    last = next(x for x in LANES if x.merchandise)
    state = begun(merchandise=1, contracts=[0], row=[RED] * 5)
    state.players[0].hand = hand(wild=6)
    yield from pair(
        "amsterdam", Turn, state, 0, Claim(last.number, Payment(WILD, last.length)), DrawContracts()
    )
    state.merchandise = 0
    yield from pair("amsterdam", Turn, state, 0, DrawCard(RED), DrawContracts())
    state = begun(owners=[0 if x.twin is None or x.number < x.twin else None for x in LANES])
    state.players[0].offer = [0, 1]
    yield from pair("amsterdam", Turn, state, 0, Keep((0, 1)), Keep((0,)))
    state = begun()
    for number in EVERY_CONTRACT[1:]:
        for offer in ([0, number], [number - 1, number], [number, number - 1]):
            state.players[0].offer = offer
            yield from pair("amsterdam", Turn, state, 0, Keep(tuple(offer)), Keep((number,)))
    state.players[0].contracts, state.players[0].carts = [], 5
    for offer in combinations(EVERY_CONTRACT, 2):
        state.players[0].offer = list(offer)
        yield from pair("amsterdam", Turn, state, 0, Keep(offer[:1]), Keep(offer[1:]))
    state.players[0].carts, state.players[1].carts = 8, 5
    for held, *offer in combinations(EVERY_CONTRACT[::2], 3):
        state.players[0].contracts, state.players[0].offer = [held], offer
        yield from pair("amsterdam", Turn, state, 0, Keep(tuple(offer)), Keep(tuple(offer[1:])))


def test_every_kind_of_reason_is_given_and_is_true():
    games = moves("amsterdam", Turn, [(2 + number % 3, number, STANDARD) for number in range(60)])
    assert not kinds_unchecked("amsterdam", CHECKS, chain(rare_moves(), games), fewest=1500)


def test_the_weightiest_reason_comes_first():
    state = begun(row=[BLUE, RED, RED, RED, RED])
    state.players[0].hand, state.players[0].contracts = hand(wild=4), [contract("Waag", "Westerkerk")]
    state.owners[lane("Dam", "Westerkerk").number] = 0
    view, last = rules.view(state, 0), lane("Dam", "Waag", BLUE)
    claim = Claim(last.number, Payment(WILD, last.length))
    assert text.action_in_words(view, claim).startswith("Claim Dam – Waag")
    assert text.reasons(view, claim)[0] == "It finishes Waag – Westerkerk (2\N{NO-BREAK SPACE}points)."
    first, _, third, *_ = text.reasons(view, claim, DrawCard(None))
    assert first.startswith("It finishes")
    assert third.startswith("Your move leaves Dam – Waag open")


def test_merchandise_comes_before_the_points_only_if_it_lifts_the_bonus():
    state, crate = begun(), next(x for x in LANES if x.merchandise)
    state.players[0].hand, state.players[0].contracts = hand(wild=6), []
    claim = Claim(crate.number, Payment(WILD, crate.length))
    assert "lifts your bonus" in text.reasons(rules.view(state, 0), claim)[0]
    state.players[0].merchandise, state.players[1].merchandise = 1, 5
    assert text.reasons(rules.view(state, 0), claim)[0].startswith("It scores")


def test_a_review_says_nothing_of_a_contract_that_both_moves_keep():
    state = begun()
    state.players[0].contracts = []
    for first, second in permutations(EVERY_CONTRACT[::3], 2):
        state.players[0].offer = [first, second]
        said = text.reasons(rules.view(state, 0), Keep((second,)), Keep((first, second)))
        assert said[0].startswith(f"It gives back {BOARD.between(BOARD.contracts[first])}")


def test_a_review_of_the_wrong_contract_does_not_count_the_two_together():
    state = begun()
    state.players[0].contracts, state.players[0].carts = [], 8
    together = 0
    for first, second in permutations(EVERY_CONTRACT[::3], 2):
        state.players[0].offer = [first, second]
        view = rules.view(state, 0)
        together += "together" in " ".join(text.reasons(view, Keep((first,))))
        assert "together" not in " ".join(text.reasons(view, Keep((first,)), Keep((second,))))
    assert together
