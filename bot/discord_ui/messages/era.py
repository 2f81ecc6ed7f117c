"""The era that controls are stamped with, so that none from before a restore can be taken for a new one."""

_SIGN = "@"

_era = ""  # a process serves one database, which is restored only while it is stopped


def set_era(era: str) -> None:
    global _era
    _era = era


def stamped(verb: str) -> str:
    return f"{verb}{_SIGN}{_era}" if _era else verb


def unstamped(text: str) -> tuple[str, bool]:
    """The verb, and whether it is of this era."""
    verb, _, era = text.partition(_SIGN)
    return verb, era == _era
