"""Play-outs have their own copy of the rules, so their games are replayed here on the engine."""

import subprocess
import sys
from collections import defaultdict
from itertools import islice
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.cli.selfplay import Entrant, Match
from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import CARDS, WILD
from bot.games.amsterdam.model.edition import MerchandiseBonus
from bot.games.amsterdam.model.state import Player, State
from bot.games.amsterdam.rules import transport
from bot.opponents.amsterdam import normal
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.playouts.batch import BLIND, NOTHING, Batch
from bot.opponents.amsterdam.playouts.beliefs import likelihoods
from bot.opponents.amsterdam.playouts.comparing import PlayOuts
from bot.opponents.amsterdam.playouts.network import read_layers
from bot.opponents.amsterdam.playouts.policy import Policy
from bot.opponents.amsterdam.playouts.running import Run
from bot.opponents.amsterdam.weights import Weights
from tests.bench import amsterdam_tuning as tuning
from tests.games.amsterdam.kit import assert_conserved, cards_in, legal_actions
from tests.games.amsterdam.maps import SMALL
from tests.games.amsterdam.positions import begun, contract, lane
from tests.games.walks import edition, walk

AMSTERDAM = edition("amsterdam")
BOARDS = {
    "Amsterdam": AMSTERDAM,
    "Zuiderzee": open_edition(pack_file(shipped_maps()["Zuiderzee"])),
    "out of lanes": open_edition(pack_file(SMALL.encode())),
    "most points": Board(
        replace(
            AMSTERDAM.source,
            contracts=tuple(replace(each, points=99) for each in AMSTERDAM.source.contracts),
            merchandise_bonus=MerchandiseBonus(two=(99, 0)),
        )
    ),
    "out of merchandise": Board(
        replace(
            AMSTERDAM.source,
            routes=tuple(replace(route, merchandise=True) for route in AMSTERDAM.source.routes),
        )
    ),
}


class Recorded(Batch):
    """By game, the actions taken and the cards that came off the deck."""

    def __init__(self, *arguments):
        self.actions, self.cards = defaultdict(list), defaultdict(list)
        super().__init__(*arguments)
        self.cards.clear()

    def note(self, at, actions):
        for number, action in zip(self.number[at], actions, strict=True):
            self.actions[number].append(action)

    def claim(self, at, lane, colour, wilds):
        paid = np.where(wilds == self.tables.length[lane], WILD, colour)
        self.note(at, map(Claim, lane.tolist(), map(Payment, paid.tolist(), wilds.tolist())))
        super().claim(at, lane, colour, wilds)

    def draw(self, at, card):
        self.note(at, [DrawCard(None if each == BLIND else each) for each in card.tolist()])
        super().draw(at, card)

    def offer(self, at):
        self.note(at, [DrawContracts()] * len(at))
        return super().offer(at)

    def keep(self, seat, at, offer, kept):
        chose = offer[1] != NOTHING
        both = zip(offer.T[chose], kept.T[chose], strict=True)
        self.note(at[chose], [Keep(tuple(drawn[keeps].tolist())) for drawn, keeps in both])
        super().keep(seat, at, offer, kept)

    def _top_cards(self, at):
        cards = super()._top_cards(at)
        for number, card in zip(self.number[at], cards.tolist(), strict=True):
            self.cards[number].append(card)
        return cards


def guessed(batch, game, view):
    players = [
        Player(
            standing.carts,
            batch.hands[seat, :, game].tolist(),
            list(view.me.offer) if seat == view.me.seat else [],
            contracts=batch.held[seat, :, game].nonzero()[0].tolist(),
            points=standing.points,
            merchandise=standing.merchandise,
        )
        for seat, standing in enumerate(view.players)
    ]
    return State(
        view.board,
        b"",
        players,
        list(view.owners),
        cards_in(batch.deck[:, game]),
        list(view.row),
        np.argsort(-batch.pile[:, game])[: view.contracts].tolist(),
        view.merchandise,
        list(view.discarded),
        turn=view.turn,
        second_card=view.second_card,
        turns_left=view.turns_left,
    )


def assert_replays(state, seat, monkeypatch):
    view, actions = rules.view(state, seat), legal_actions(state, seat)
    batch = Recorded(view, {}, np.tile(np.arange(2), len(actions)), state.turn)
    states, run = [guessed(batch, game, view) for game in batch.number], Run(batch)
    run.begin(view, actions)
    run.play(400)
    run.score(np.ones(len(batch.number), bool))  # those in which nobody can move
    scores, completed = run.outcomes

    for game, guess in enumerate(states):

        def top_card(state, cards=batch.cards[game]):
            if not state.deck:
                state.deck, state.discards = state.discards, []
            return state.deck.pop(state.deck.index(cards.pop(0)))

        assert_conserved(guess)
        assert batch.actions[game][0] == actions[game // 2]
        with monkeypatch.context() as patch:
            patch.setattr(transport, "top_card", top_card)
            for action in batch.actions[game]:
                rules.apply(guess, guess.current, action)
        result = rules.result(guess)
        assert (result.scores, result.tie_breaks) == (tuple(scores[:, game]), tuple(completed[:, game]))
        assert not batch.cards[game]


@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("Amsterdam", 2),
        ("Amsterdam", 3),
        ("Zuiderzee", 4),
        ("out of lanes", 2),
        ("out of merchandise", 4),
        ("most points", 2),
    ],
)
def test_every_legal_action_plays_out_as_the_engine_would_have_it(name, seats, monkeypatch):
    state, chance, moves = rules.setup(BOARDS[name], seats, b""), Random(0), 0
    while awaited := rules.to_act(state):
        seat, moves = awaited[0], moves + 1
        if state.turn and (moves % (5 * seats * seats) == 0 or state.turns_left == 2):
            assert_replays(state, seat, monkeypatch)
        sensible = normal.choose(rules.view(state, seat), chance)
        rules.apply(state, seat, chance.choice([sensible, chance.choice(legal_actions(state, seat))]))


def test_a_second_card_and_a_choice_of_contracts_play_out_as_the_engine_would_have_them(monkeypatch):
    for midway in (lambda state: state.second_card, lambda state: state.players[state.current].offer):
        state, seat, _ = next(step for step in walk("amsterdam", 2, 3) if step[0].turn and midway(step[0]))
        assert_replays(state, seat, monkeypatch)


def test_cards_come_as_often_as_the_unseen_ones_say():
    view = rules.view(rules.setup(AMSTERDAM, 2, b""), 0)
    batch = Batch(view, {}, np.arange(20_000), 0)
    unseen, before = batch.deck.mean(1), batch.hands[batch.current].mean(1)
    batch.draw(batch.number, np.full(len(batch.number), BLIND))
    assert batch.hands[batch.current].mean(1) - before == pytest.approx(unseen / unseen.sum(), abs=0.01)


def test_the_network_is_told_nothing_that_is_hidden_from_its_seat():
    state, seat, _ = next(islice(walk("amsterdam", 3, choose=normal.choose), 25, None))
    batch = Batch(rules.view(state, seat), {}, np.arange(200), 0)
    assert len(np.unique(batch.hands[seat - 1, CARDS, :], axis=1).T) > 1
    for facts in Policy(batch).facts(batch.number):
        assert (facts == facts[..., :1]).all()


def test_the_network_alone_beats_normal():
    def policy(view, chance):
        if view.me.offer:
            return normal.choose(view, chance)
        return next(iter(PlayOuts(Analysis(view, Weights()), chance).candidates()))

    match = Match(GAMES["amsterdam"], AMSTERDAM, [Entrant("", policy), Entrant("normal", normal.choose)], "0")
    for _ in range(30):
        match.play_one()
    assert match.report()["seats"][0]["win_share"] > 0.7


def test_training_raises_the_scores_of_an_untrained_network_and_its_file_reads_back():
    def mean_score(layers):
        return tuning.played(Policy(tuning.dealt(AMSTERDAM, 2, 100, 0), layers)).scores.mean()

    chance = np.random.default_rng(0)
    before = mean_score(layers := tuning.untrained(chance))
    tuning.train(layers, [[(AMSTERDAM, 2, 150)]] * 6, chance, rate=0.02)
    assert mean_score(read_layers(tuning.written(layers))) > before + 10


def test_a_rival_is_thought_to_hold_the_contract_that_its_lanes_join():
    state = begun()
    for ends in (("Doolhof", "Spui"), ("Munt", "Spui"), ("Hogesluis", "Munt")):
        state.owners[lane(*ends).number] = 1
    state.players[0].contracts, state.players[1].contracts, state.players[1].carts = [0], [1], 9
    view = rules.view(state, 0)
    held = Batch(view, likelihoods(Analysis(view, Weights())), np.arange(500), 0).held[1].mean(1)
    assert held.argmax() == contract("Doolhof", "Hogesluis")
    assert held[0] == 0


def test_the_bots_own_process_does_not_load_numpy():
    modules = "bot.cli.main, bot.discord_ui.client, bot.opponents.amsterdam.judge"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
