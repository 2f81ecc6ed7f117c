"""The Share button."""

from bot.discord_ui.messages.controls import Button, button, control_id
from bot.i18n import tr


def share_button(guild: int, table: int | None, *what: object) -> list[Button]:
    """None in a DM, where there is nobody to share with."""
    return [button(tr("Share"), control_id("share", table or "", *what))] if guild else []
