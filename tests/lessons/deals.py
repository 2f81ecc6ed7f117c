"""Finds deals for a lesson: `python -m tests.lessons.deals GAME [HOW_MANY]`. The best come first."""

import sys
from itertools import combinations

from bot.catalog import GAMES
from bot.sessions.model.lesson import LEARNER
from tests.lessons.playing import play

# Each makes sense only after those before it.
IN_ORDER = {
    "amsterdam": ["contracts", "cards", "claim", "complete", "more contracts"],
    "tramways": ["goal", "icons", "bid", "auction card", "link", "delivery", "workers", "new hand", "pass"],
}
MOST_MOVES = {"amsterdam": 15, "tramways": 20}


def faults(key, played):
    """Why the script of a deal will not do."""
    found = [
        f"{idea.key} is not taught" for idea in GAMES[key].syllabus.ideas if idea.key not in played.learnt
    ]
    if [idea for idea in played.learnt if idea in IN_ORDER[key]] != IN_ORDER[key]:
        found.append("the ideas are out of order")
    if played.result is None or len(played.moments) > MOST_MOVES[key]:
        found.append("it is too long")
    elif played.result.winners != (LEARNER,):
        found.append("the learner does not win")
    for moment in played.moments:
        if moment.suggestion.idea and moment.suggestion.idea.key == "delivery":
            position = moment.view.actor.resolve(moment.suggestion.action)
            if position.score(LEARNER) <= moment.view.position.score(LEARNER):
                found.append("the first delivery gains nothing")
    return found


def main(key, how_many="300"):
    order, good = [idea.key for idea in GAMES[key].syllabus.ideas], []
    for deal in range(int(how_many)):
        if not faults(key, played := play(key, deal=deal, most=MOST_MOVES[key])):
            swaps = sum(order.index(a) > order.index(b) for a, b in combinations(played.learnt, 2))
            good.append((len(played.moments) + swaps / 2, deal, played))
    for _, deal, played in sorted(good)[:10]:
        ideas = (moment.suggestion.idea.key if moment.suggestion.idea else "-" for moment in played.moments)
        print(f"deal={deal}: {len(played.moments)} moves, scores {played.result.scores}: {', '.join(ideas)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
