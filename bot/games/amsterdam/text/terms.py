"""The game's things by name: colours, payments, contracts and counts."""

from bot.i18n import Template

_COLOURS = (
    Template("pink"), Template("blue"), Template("green"), Template("black"),
    Template("red"), Template("orange"), Template("wild"), Template("grey"),
)  # fmt: skip


def colour_name(colour: int) -> str:
    return _COLOURS[colour]()
