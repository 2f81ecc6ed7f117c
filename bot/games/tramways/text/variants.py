from bot.games.tramways.model import variants
from bot.i18n import Template

VARIANTS = {
    variants.PARCEL_DRAFT: (
        Template("Parcel draft"),
        Template("Choose your four parcels instead of being dealt them"),
    ),
    variants.ALTERNATE_DEVELOPMENT: (
        Template("Alternate Development"),
        Template("One deck of Development cards, and no Ticket Books"),
    ),
    variants.MIXED_FACES: (
        Template("Mixed map faces"),
        Template("Half the boards have more mountains and lakes"),
    ),
    variants.HARD_FACES: (
        Template("Hard map faces"),
        Template("All the boards have more mountains and lakes"),
    ),
    variants.EXPERT_MAP: (Template("Expert map"), Template("Three boards in a row, for two players")),
    variants.HARD_BOARD: (
        Template("Hard player board"),
        Template("For you alone: one worker, and stress rises faster"),
    ),
}
SEAT_VARIANTS = {variants.HARD_BOARD: Template("hard player board")}
