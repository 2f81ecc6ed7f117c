from bot.games.variants import Variant

PARCEL_DRAFT, ALTERNATE_DEVELOPMENT, HARD_BOARD = "parcel-draft", "alternate-development", "hard-board"
MIXED_FACES, HARD_FACES, EXPERT_MAP = "mixed-faces", "hard-faces", "expert-map"

VARIANTS: tuple[Variant, ...] = (
    Variant(PARCEL_DRAFT),
    Variant(ALTERNATE_DEVELOPMENT),
    Variant(MIXED_FACES, excludes=HARD_FACES),
    Variant(HARD_FACES, excludes=MIXED_FACES),
    Variant(EXPERT_MAP),
    Variant(HARD_BOARD, per_seat=True),
)
