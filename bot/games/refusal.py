class Refused(Exception):
    """What was asked cannot be done, and nothing changed. The message is a sentence for the asker."""


def refuse_if(reason: str | None) -> None:
    if reason is not None:
        raise Refused(reason)
