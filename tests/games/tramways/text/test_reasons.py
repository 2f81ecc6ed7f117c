"""Every kind of reason, against what the rules then do."""

from itertools import chain

from bot.games.refusal import Refused
from bot.games.tramways import rules
from bot.games.tramways.model.actions import (
    Bid,
    Build,
    Construct,
    Deliver,
    FillHand,
    Pass,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.events import Verb
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.variants import ALTERNATE_DEVELOPMENT, PARCEL_DRAFT
from bot.games.tramways.rules import engine, legality, trips
from bot.games.tramways.rules.administration import all_ways
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.rules.phases import auction
from bot.games.tramways.rules.phases.round_end import room_in_hand
from bot.games.tramways.text.terms import (
    ORDINALS,
    card_title,
    change_in_words,
    consequence_name,
    icon_name,
    square_name,
)
from bot.games.variants import STANDARD, Chosen
from tests.games.reasoning import Move, kinds_unchecked, moves, named, pair
from tests.games.tramways.positions import add_card, arranged, lay, path, using
from tests.games.walks import copied

KINDS = {
    "a delivery": Deliver,
    "a link upgrade": UpgradeLink,
    "a building upgrade": UpgradeBuilding,
    "a building": Construct,
    "rails": Build,
}


class Step(Move):
    """`after` is before any step that the rules then take by themselves, and `later` is after those."""

    def __init__(self, key, before, seat, action):
        super().__init__(key, before, seat, action)
        self.later, self.after = self.after, copied(before)
        engine._carry_out(self.after, seat, action)
        self.old, self.new = actor_at(before, seat), actor_at(self.after, seat)
        self.was, self.now, self.town = self.old.tally, self.new.tally, self.new.town
        self.gain = self.new.position.score(seat) - self.old.position.score(seat)
        self.hand, self.cards = set(self.new.payer.hand), before.edition.cards

    def face(self, title):
        return next(card for card in self.cards if card_title(card) == title)

    def titles(self, cards):
        return {card_title(self.cards[card]) for card in cards}

    def icons(self, cards):
        return {icon_name(icon) for card in cards for icon in self.cards[card].icons}

    def square(self, name):
        return next(
            at for at in (*self.town.buildings, *self.town.parcels) if square_name(self.town, at) == name
        )

    def took(self, title):
        return title in self.titles(self.hand - set(self.old.payer.hand))

    def takes_icon(self, title, icon):
        return self.took(title) and icon in self.face(title).icons

    def can_pay(self, actor=None):
        return {name for name, kind in KINDS.items() if not legality.obstacle(actor or self.new, kind)}

    def ridden(self, *, mine):
        return [link for n in self.action.links if ((link := self.town.links[n]).owner == self.seat) == mine]

    @property
    def destination(self):
        return self.events[0].places[-1].icon

    @property
    def rivals_hp(self):
        return sum(tally.hp for tally in self.new.position.tallies) - self.now.hp

    @property
    def stops(self):
        town = self.old.town
        return {
            town.location[end] for n in town.links_of(self.seat, complete=True) for end in town.links[n].ends
        }

    @property
    def joins_its_links(self):
        return bool(self.stops & {self.town.location.get(end) for end in self.town.links[-1].ends})

    def rides(self, start, end, hp):
        tried = [trips.set_out(self.town, self.square(start))]
        for trip in tried:
            tried += trips.onward(self.town, trip)
            mine = sum(self.town.links[link].owner == self.seat for link in trip.links)
            if mine == hp and trip.stops[-1] == self.square(end):
                try:
                    return self.new.need(Deliver(trip.square, trip.links))
                except Refused:
                    continue
        return False

    @property
    def most_hp(self):
        tried = [trips.set_out(self.town, square) for square in trips.waiting(self.town)]
        for trip in tried:
            tried += trips.onward(self.town, trip)
        own = set(self.town.links_of(self.seat, complete=True))
        return max(
            (len(t.links) for t in tried if trips.may_end(self.town, t) and own >= {*t.links}), default=0
        )

    @property
    def has_a_worker(self):
        return self.now.workers or any("worker" in self.cards[card].icons for card in self.hand)

    @property
    def is_last_action(self):
        turn = self.before.round, self.before.phase, self.before.queue.count(self.seat)
        return turn == (ROUNDS, Phase.SECOND_PASS, 1)

    def closed(self, action):
        """The game if everyone passes after this."""
        state = copied(self.before)
        rules.apply(state, self.seat, action)
        while state.phase is Phase.AUCTION:
            rules.apply(state, state.to_act[0], Pass())
        return state

    def place(self, action=None):
        return self.closed(action or self.action).order.index(self.seat)

    def ordinal(self, action=None):
        return ORDINALS[self.place(action)]()

    @property
    def highest(self):
        return max(self.before.players[seat].bid for seat in self.before.queue[1:])

    @property
    def leads(self):
        return [bid for bid in rules.view(self.before, self.seat).open_bids() if bid > self.highest]

    @property
    def sound_cards(self):
        return sum(not self.cards[card].void for card in self.before.showing)

    def cost_of_leading(self):
        bid = Bid(self.leads[0], self.old.payer.suggestions(self.old.need(Bid(self.leads[0])))[0])
        state = copied(self.before)
        auction.bid_or_pass(state, self.seat, bid)
        paid = state.position.tallies[self.seat]
        return (
            change_in_words(paid, paid.stressed(2 if state.round == ROUNDS else 1))
            .replace("\xa0", " ")
            .replace("−", "-")
        )

    def has_more_room(self):
        return room_in_hand(self.after, self.seat) == room_in_hand(self.before, self.seat) + 1


def lapsed(m):
    """Once everyone has ended their actions."""
    state, events = copied(m.later), list(m.events)
    while state.phase is Phase.SECOND_PASS:
        events += rules.apply(state, seat := state.to_act[0], rules.safe_move(rules.view(state, seat)))
    return sum(event.verb is Verb.LAPSED and event.seat == m.seat for event in events)


def is_new(m, names):
    me = m.before.players[m.seat]
    return not set(named(names)) & m.icons([*me.hand, *me.draw, *me.discards])


CHECKS = {
    "Upgrading earns # HP.": lambda m, hp: (
        m.old.effect(m.action, m.old.position).tallies[m.seat].hp - m.was.hp == hp
    ),
    "Its fare rises from $# to $#.": lambda m, old, new: (
        m.old.town.links[m.action.link].fare == old < new == m.town.links[m.action.link].fare
    ),
    "It puts a new passenger on @.": lambda m, name: (
        m.town.buildings[m.square(name)].passenger > m.old.town.buildings[m.square(name)].passenger
    ),
    "A passenger can then ride from @ to @, which would earn you # HP.": lambda m, *trip: (
        m.rides(*trip) and not m.is_last_action
    ),
    "At $1 a tile, its fare is $# for each trip over it.": lambda m, fare: (
        len(m.town.links[-1].tiles) == m.town.links[-1].fare == fare
    ),
    "To beat it, a rival must bid $#, and no bid is refunded.": lambda m, n: (
        n - 1 == m.action.amount > m.highest + 1
    ),
    "Your move leaves you no worker for rails, and no card in hand that gives one.": lambda m: (
        m.has_a_worker and not m.other.has_a_worker
    ),
    "After your move, a trip on your own links alone earns at most # HP.": lambda m, hp: (
        m.most_hp > hp == m.other.most_hp
    ),
    "After your move, no passenger can make a trip on your own links alone.": lambda m: (
        m.most_hp > m.other.most_hp == 0
    ),
    "Your move's link meets none of your others.": lambda m: (
        m.stops and not m.other.joins_its_links and (m.joins_its_links or not isinstance(m.action, Build))
    ),
    "Your move's link has a fare of only $#.": lambda m, fare: (
        m.other.town.links[-1].fare == fare < len(m.town.links[-1].tiles)
    ),
    "It takes your cash from $# to $#, and spends no card.": lambda m, old, new: (
        (m.was.cash, m.now.cash, m.old.payer.hand) == (old, new, m.new.payer.hand)
    ),
    "It takes your cash from $# to $#.": lambda m, old, new: (m.was.cash, m.now.cash) == (old, new),
    "Each full $10 scores a point, and this completes one.": lambda m: m.now.cash // 10 > m.was.cash // 10,
    "It keeps @ for Administration.": lambda m, names: set(named(names)) == m.titles(m.hand),
    "Your cards can then pay for @.": lambda m, names: set(named(names)) == m.can_pay(),
    "You still hold @, for a worker in Administration.": lambda m, title: (
        title in m.titles(m.hand) and "worker" in m.face(title).icons and m.now.workers < 2
    ),
    "Your stress stays at #.": lambda m, stress: m.was.stress == m.now.stress == stress,
    "It completes a link, which scores # points at the end.": lambda m, n: (
        m.new.position.points(m.seat)[1] - m.old.position.points(m.seat)[1] == n
    ),
    "It joins your other links at @.": lambda m, name: (
        m.square(name) in m.town.links[-1].ends and m.town.location[m.square(name)] in m.stops
    ),
    "It takes your open link from @ as far as @.": lambda m, start, square: (
        m.events[0].verb is Verb.BUILT
        and (m.square(start), square) == (m.town.links[-1].path[0], m.town.coordinate(m.action.path[-2]))
    ),
    "Without work this round, that link would be removed.": lambda m: (
        len(legality.unworked(m.town, m.seat)) < len(legality.unworked(m.old.town, m.seat))
    ),
    "The passenger rides # link(s) of yours, for # HP and $# in fares.": lambda m, n, hp, fares: (
        len(m.ridden(mine=True)) == n == hp
        and (fares == sum(x.fare for x in m.ridden(mine=True)) or (m.ridden(mine=False) and not m.now.cash))
    ),
    "You buy # HP for $#.": lambda m, hp, price: (
        (m.action.happiness, m.old.need(m.action).money) == (hp, price)
    ),
    "Commerce gives you a Development card, which you can use at once.": lambda m: m.after.developing,
    "Commerce pays you $5.": lambda m: m.destination == "C" and not m.after.developing,
    "Industry gives you a worker, for more rails.": lambda m: (
        m.now.workers == m.was.workers + 1 and m.before.round < ROUNDS
    ),
    "The Residence lowers your stress from # to #.": lambda m, old, new: (
        m.destination == "R" and m.was.stress == old > new == m.now.stress
    ),
    "No rival earns anything from the trip.": lambda m: (
        {change.seat for change in m.events[0].changes} <= {m.seat}
    ),
    "It takes a passenger from @ before a rival can.": lambda m, name: (
        m.town.buildings[m.square(name)].passenger < m.old.town.buildings[m.square(name)].passenger
    ),
    "It earns 1 HP, and you take the @ card (@).": lambda m, title, _: m.took(title),
    "Your hand limit rises to #.": lambda m, n: (
        m.old.position.hand_limit(m.seat) < n == m.new.position.hand_limit(m.seat)
    ),
    "You then hold the cards to upgrade it, for 3 more HP.": lambda m: m.new.payer.suggestions(
        m.new.need(UpgradeBuilding(m.action.square))
    ),
    "If nobody bids again, you go @ instead of @.": lambda m, place, worse: (
        (m.ordinal(), m.ordinal(Pass())) == (place, worse)
    ),
    "If nobody bids again, you go @.": lambda m, place: m.ordinal() == place,
    "After a pass, you could be left with a Void: @.": lambda m, names: (
        m.place(Pass()) >= m.sound_cards > m.place() and all(m.face(title).void for title in named(names))
    ),
    "You would have first pick of @.": lambda m, names: (
        m.place() == 0 and set(named(names)) == m.titles(m.before.showing)
    ),
    "You would act before a rival can take the passenger at @.": lambda m, name: (
        m.place() == 0 and m.square(name) in trips.waiting(m.town)
    ),
    "$# is the least that leads.": lambda m, n: m.action.amount == n == m.highest + 1,
    "Paying with cards leaves you $# in cash.": lambda m, n: m.now.cash == n and m.action.payment,
    "Passing costs nothing, while leading takes $#, which is never refunded.": lambda m, n: (
        m.now == m.was and m.leads[0] == n
    ),
    "You cannot beat the bid of $#, and a lower bid is paid all the same.": lambda m, n: (
        m.highest == n and not m.leads
    ),
    "You avoid the cost of going first: @.": lambda m, cost: m.place() and m.cost_of_leading() == cost,
    "There is no Auction card to win in this round.": lambda m: m.before.round == ROUNDS,
    "Even going @, you can take a card that is not a Void.": lambda m, place: (
        m.ordinal() == place and m.sound_cards > m.place()
    ),
    "Its top card is @ (@).": lambda m, title, _: m.titles(m.after.players[m.seat].offer[:1]) == {title},
    "You choose among # cards.": lambda m, n: len(m.after.players[m.seat].offer) == n,
    "The Void costs you @, which has no Consequence.": lambda m, title: (
        m.now == m.was and m.titles(set(m.old.payer.hand) - m.hand) == {title}
    ),
    "It is one of # card(s) in the deck, in place of @.": lambda m, n, names: (
        len(m.before.development_deck) == n and set(named(names)) == m.titles(m.before.development_row)
    ),
    "With @ your hand can pay for @, which it cannot now.": lambda m, title, names: (
        m.took(title) and set(named(names)) == m.can_pay() - m.can_pay(m.old)
    ),
    "It brings you @, to link to or construct on.": lambda m, name: (
        m.town.parcels[m.square(name)].owner == m.seat
    ),
    "None of your cards has this icon yet: @.": is_new,
    "None of your cards has these icons yet: @.": is_new,
    "@ can upgrade a link, for 3 HP each time.": lambda m, title: m.takes_icon(title, "link"),
    "@ can upgrade a building of yours, for 3 HP each time.": lambda m, title: m.takes_icon(title, "upgrade"),
    "@ can give you a worker, which building rails takes.": lambda m, title: m.takes_icon(title, "worker"),
    "@ can lower your stress in Administration.": lambda m, title: m.takes_icon(title, "calm"),
    "@ has a destination icon for @, where your links stop.": lambda m, title, names: (
        m.took(title)
        and set(named(names))
        <= {icon_name(m.town.icon(at)) for at in m.stops} & {*map(icon_name, m.face(title).icons)}
    ),
    "@ gives you these icons: @.": lambda m, title, names: (
        m.took(title) and named(names) == [*map(icon_name, m.face(title).slots)]
    ),
    "@ has no Consequence.": lambda m, title: m.took(title) and not m.face(title).consequence,
    "As the town stands, that hand can pay for @.": lambda m, names: set(named(names)) == m.can_pay(),
    "With @ you can lower your stress before it is scored.": lambda m, names: all(
        m.takes_icon(title, "calm") for title in named(names)
    ),
    "It leaves out cards with a Consequence or no strip: @.": lambda m, names: all(
        not m.took(t) and (m.face(t).consequence or m.face(t).void) for t in named(names)
    ),
    "It fills your hand to # cards.": lambda m, n: len(m.hand) == n,
    "It takes your workers from # to #, and building rails takes one each time.": lambda m, old, new: (
        m.was.workers == old < new == m.now.workers
    ),
    "It lowers your stress from # to #, which saves # point(s).": lambda m, old, new, n: (
        (m.was.stress, m.now.stress) == (old, new) and n == old - new
    ),
    "You draw one more card for the next round, in place of @ (@).": lambda m, *_: (
        m.has_more_room() and m.before.round < ROUNDS - 1
    ),
    "You choose one more card for your last hand, in place of @ (@).": lambda m, *_: (
        m.has_more_room() and m.before.round == ROUNDS - 1
    ),
    "It takes @ out of your hand.": lambda m, title: title not in m.titles(m.hand),
    "It keeps @ in your hand for the next round.": lambda m, names: (
        set(named(names)) <= m.titles(m.later.players[m.seat].hand)
    ),
    "Playing one of your cards would not raise your score of #.": lambda m, n: (
        max(after.score(m.seat) for _, after in all_ways(m.old, False)) <= n == m.later.position.score(m.seat)
    ),
    "It ends your game with a score of #.": lambda m, n: m.later.position.score(m.seat) == n,
    "If nobody bids again, your move puts you only @.": lambda m, place: (
        m.other.ordinal() == place and m.other.place() > m.place()
    ),
    "Your move loses your open link from @.": lambda m, _: lapsed(m.other),
    "Unlike your move, it leaves you ready for @.": lambda m, names: (
        set(named(names))
        == {x for x in m.can_pay() - m.other.can_pay() if KINDS[x] is not type(m.other.action)}
    ),
    "It leaves the passenger at @ for later.": lambda m, name: (
        m.town.buildings[m.square(name)].passenger > m.other.town.buildings[m.square(name)].passenger
        and not m.is_last_action
    ),
    "It spares you a Void, which would cost you another card: @.": lambda m, names: (
        m.hand > set(m.old.payer.hand)
        and set(named(names)) == {t for t in m.titles(m.after.showing) if m.face(t).void}
    ),
    "It keeps @, which your move spends.": lambda m, names: (
        set(named(names)) <= m.titles(m.hand - m.other.hand)
    ),
    "Your score changes by # at once, against # for your move.": lambda m, mine, theirs: (
        m.gain == mine > theirs == m.other.gain
    ),
    "It leaves your stress at #, against # for your move.": lambda m, mine, theirs: (
        m.now.stress == mine < theirs == m.other.now.stress
    ),
    "Your move gives your rivals # more HP.": lambda m, hp: m.other.rivals_hp - m.rivals_hp == hp,
    "It leaves you # worker(s), against # for your move.": lambda m, mine, theirs: (
        m.now.workers == mine > theirs == m.other.now.workers
    ),
    "It leaves you $#, against $# for your move.": lambda m, mine, theirs: (
        m.now.cash == mine > theirs == m.other.now.cash
    ),
    "Your move takes @, a Void, which has no strip.": lambda m, title: (
        m.other.took(title) and m.face(title).void and not m.took(title)
    ),
    "Your move takes @, which costs @ each time it is played.": lambda m, title, cost: (
        m.other.took(title) and consequence_name(m.face(title)) == cost
    ),
    "You hold @ in place of @, and so gain these icons: @.": lambda m, mine, theirs, names: (
        set(named(names)) == m.icons(m.hand - m.other.hand) - m.icons(m.other.hand - m.hand)
    ),
}


def rare_moves():
    state = arranged("R . . C", ["rail1", "C"], took_income=True, queue=[0, 1, 1])
    lay(state, "q1 r1 s1", worked=False)
    finish = Build(path(state, "r1 s1 t1"), using(state, "0:rail1", "1:C"))
    yield from pair("tramways", Step, state, 0, finish, Pass())
    state = arranged(". .", ["$1"] * 6, phase=Phase.LAST_HAND, round=ROUNDS - 1)
    state.players[0].hand.pop()
    state.players[0].draw = [add_card(state, "$1"), add_card(state, "$2")]
    yield from pair("tramways", Step, state, 0, *(FillHand((card,)) for card in state.players[0].draw))


def test_every_kind_of_reason_is_given_and_is_true():
    drafted = Chosen((PARCEL_DRAFT, ALTERNATE_DEVELOPMENT))
    games = moves("tramways", Step, [(2 + n % 3, n, drafted if n % 2 else STANDARD) for n in range(30)])
    assert not kinds_unchecked("tramways", CHECKS, chain(rare_moves(), games), fewest=500)
