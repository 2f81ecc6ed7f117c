from bot.games.variants import Variant

PARCEL_DRAFT, ALTERNATE_DEVELOPMENT, HARD_BOARD = "parcel-draft", "alternate-development", "hard-board"
MIXED_FACES, HARD_FACES, EXPERT_MAP = "mixed-faces", "hard-faces", "expert-map"

VARIANTS: tuple[Variant, ...] = (
    Variant(PARCEL_DRAFT, "Parcel draft", "Choose your four parcels instead of being dealt them"),
    Variant(
        ALTERNATE_DEVELOPMENT, "Alternate Development", "One deck of Development cards, and no Ticket Books"
    ),
    Variant(
        MIXED_FACES, "Mixed map faces", "Half the boards have more mountains and lakes", excludes=HARD_FACES
    ),
    Variant(
        HARD_FACES, "Hard map faces", "All the boards have more mountains and lakes", excludes=MIXED_FACES
    ),
    Variant(EXPERT_MAP, "Expert map", "Three boards in a row, for two players"),
    Variant(
        HARD_BOARD, "Hard player board", "For you alone: one worker, and stress rises faster", per_seat=True
    ),
)
