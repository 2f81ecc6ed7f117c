"""The game's own words in typed commands. Each term holds the spellings of one thing."""

from bot.games.amsterdam.model.cards import EMOJI, GREY, NAMES, WILD

_ALSO_CALLED = {WILD: ("joker", "jokers", "wildcard", "wildcards"), GREY: ("gray",)}
COLOURS = tuple((name, f"{name}s", EMOJI[at], *_ALSO_CALLED.get(at, ())) for at, name in enumerate(NAMES))
DECK = ("deck", "pile")
BLIND = ("blind", "face-down")
FACE_UP = ("face-up", "row")
MERCHANDISE = ("merchandise", "📦")
CHEAPEST = ("cheapest",)
POINTS = ("point", "points")
KEEP = ("keep",)
BOTH = ("both", "both of them", "them both", "all", "all of them", "AB", "1,2")
ORDINALS = (("first", "1st"), ("second", "2nd"))

# The words that add nothing to each option.
CARD_FILLERS = ("draw", "take", "card", "cards", "from", "top", "of", "only", "just")
PAY_FILLERS = ("pay", "paying", "use", "for", "in", "card", "cards")
ROUTE_FILLERS = ("claim", "take", "build", "route", "lane", "between", "on", *PAY_FILLERS)
CONTRACT_FILLERS = (*KEEP, "contract", "contracts", "option", "only", "just")

_TERMS = (*COLOURS, DECK, BLIND, FACE_UP, MERCHANDISE, CHEAPEST, POINTS, KEEP, BOTH, *ORDINALS)
_FILLERS = (*CARD_FILLERS, *ROUTE_FILLERS, *CONTRACT_FILLERS)
_SAME_AS_ANOTHER = ("cards", "contracts", "paying", "just")
# What another language gives its own words for.
WORDS = (*(term[0] for term in _TERMS), *(word for word in _FILLERS if word not in _SAME_AS_ANOTHER))
