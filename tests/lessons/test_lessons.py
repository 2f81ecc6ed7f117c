"""What a lesson suggests and says, by its script and off it."""

import re
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep
from bot.games.amsterdam.model.cards import COLOURS, GREY, NAMES, WILD
from bot.games.menus import follow, wander
from bot.games.tramways.model.actions import Administer, Bid, Build, Construct, Deliver, Pass, UpgradeLink
from bot.games.tramways.model.phases import Phase
from bot.sessions.model.lesson import LEARNER, table_of
from bot.sessions.play import teaching
from tests.lessons.deals import faults
from tests.lessons.playing import ADA, play


def wandering(key, seed):
    """Every move at random, or only some, so that the later ideas are reached too."""
    chance, share = Random(seed), (1, 0.5, 0.2)[seed % 3]

    def choose(moment):
        if chance.random() < share:
            return wander(GAMES[key].menus.compose(moment.view), chance)
        return moment.suggestion.action

    return play(key, choose)


def after(moment):
    """The learner's view after the suggested move, which the rules must allow."""
    table = table_of(moment.lesson, ADA)
    picks = teaching.guidance(moment.lesson).picks
    action = follow(table.game.menus.compose(moment.view), picks)
    assert type(action) is type(moment.suggestion.action)
    table.game.rules.apply(table.state, LEARNER, action)
    return table.view(LEARNER)


@pytest.mark.parametrize("key", GAMES)
def test_the_fixed_deal_teaches_everything(key):
    assert faults(key, play(key)) == [], f"choose another: python -m tests.lessons.deals {key}"


@pytest.mark.parametrize("key", GAMES)
def test_an_idea_takes_at_most_two_sentences(key):
    for idea in GAMES[key].syllabus.ideas:
        for words in (idea.rule, *idea.notes.values()):
            assert 1 <= len(re.findall(r"\.(?: |$)", words())) <= 2, words


def test_an_idea_is_offered_again_until_it_has_been_tried():
    def pass_at_first(moment):
        is_first_auction = (moment.view.round, moment.view.phase) == (1, Phase.AUCTION)
        return Pass() if is_first_auction else moment.suggestion.action

    played = play("tramways", pass_at_first)
    first, second = (m.view.round for m in played.moments if isinstance(m.suggestion.action, Bid))
    assert first == 1 < second
    assert "bid" in played.learnt


@pytest.mark.parametrize("seed", range(30))
def test_amsterdams_words_are_true_whatever_is_played(seed):
    played = wandering("amsterdam", seed)
    assert played.result
    assert len(played.learnt) == len(set(played.learnt))
    for moment in played.moments:
        view, later, why = moment.view, after(moment), moment.suggestion.why
        action, idea = moment.suggestion.action, moment.suggestion.idea and moment.suggestion.idea.key
        short, hand = view.spaces_short(), view.me.hand
        if named := re.search(r"completes your contract \*\*(.+)\*\*", why):
            (contract,) = (
                c for c in view.me.contracts if view.board.between(view.board.contracts[c]) == named[1]
            )
            assert short[contract] > later.spaces_short()[contract] == 0
        assert named or idea != "complete"
        if "pay for a route towards your contract" in why:
            assert any(short[c] and later.spaces_short()[c] < short[c] for c in view.me.contracts)
        if saving := re.search(r"\*\*(.+)\*\*\D+(\d) more \S+\s(\w+) card", why):
            colour, more = NAMES.index(saving[3]), int(saving[2])
            lanes = [
                x
                for x in view.board.lanes
                if view.board.between(x) == saving[1] and x.colour in (colour, GREY)
            ]
            assert any(
                not view.claimant.barred(x) and x.length == hand[colour] + hand[WILD] + more for x in lanes
            )
            assert idea != "grey" or GREY in [x.colour for x in lanes]
            alike = (
                [c for c in COLOURS if hand[c] == hand[colour]]
                if idea == "deck" and lanes[0].colour == GREY
                else []
            )
            assert idea != "deck" or not {colour, WILD, *alike} & set(view.drawable())
        if letter := re.search(r"\*\*([AB])\*\*", why):
            kept, other = view.me.offer if letter[1] == "A" else view.me.offer[::-1]
            assert action == Keep((kept,))
            assert short[kept] < short[other] if "the shorter" in why else short[kept] == 0
        assert idea != "merchandise" or later.players[0].merchandise > view.players[0].merchandise
        assert idea != "wild" or action == DrawCard(WILD)
        assert idea != "claim" or isinstance(action, Claim)


@pytest.mark.parametrize("seed", range(9))
def test_tramways_words_are_true_whatever_is_played(seed):
    kinds = {"bid": Bid, "link": Build, "delivery": Deliver, "construct": Construct, "upgrade": UpgradeLink}
    played = wandering("tramways", seed)
    assert played.result
    for moment in played.moments:
        view, later, why = moment.view, after(moment), moment.suggestion.why
        action, idea = moment.suggestion.action, moment.suggestion.idea and moment.suggestion.idea.key
        was, now = view.position.tallies[LEARNER], later.position.tallies[LEARNER]
        assert view.round <= 3
        assert idea or why
        assert isinstance(action, kinds.get(idea, object))
        if idea == "link" or "Another link" in why:
            assert later.position.points(LEARNER)[1] == view.position.points(LEARNER)[1] + 3
        if idea == "stress" or "lowers your stress" in why:
            assert now.stress < was.stress
        if "worker" in why:
            assert isinstance(action, Administer)
            assert now.workers > was.workers
        assert idea not in ("workers", "new hand") or view.phase is Phase.ADMINISTRATION
        assert idea != "auction card" or view.phase is Phase.CARDS
        assert idea != "pass" or later.order[-1] == LEARNER
        assert idea != "goal" or view.round == 0
