from bot.i18n import tr


class Refused(Exception):
    """What was asked cannot be done, and nothing changed. The message is a sentence for the asker."""


class Illegal(Refused):
    """The rules refuse, with a code for why. Menus offer only what is legal, so players seldom meet one."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code

    def __str__(self) -> str:
        return tr("The rules do not allow that: `{code}`.", code=self.code)


def refuse_if(reason: str | None) -> None:
    if reason is not None:
        raise Refused(reason)
