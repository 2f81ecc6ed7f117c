"""The jobs that speak for a lobby outside its own message: its pings, and its card."""

from contextlib import suppress
from functools import partial
from hashlib import sha256

from bot.discord_ui.delivery.dms import send_dm
from bot.discord_ui.delivery.notices import DM_TRIES
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages.calls import call_screen
from bot.discord_ui.messages.finding import card_screen
from bot.sessions.gate import Gate
from bot.sessions.model.lobby import Call, Card
from bot.sessions.model.preferences import Pings
from bot.sessions.model.table import JobKind, Status, Table, TableJob
from bot.sessions.timing import lobbies
from bot.sessions.workers.scheduler import CannotPost


async def send_calls(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    in_channel: dict[int, Call] = {}
    for user, call in lobbies.calls_ready(table).items():
        by_dm = table.preferences_of_user(user).pings_at(table.now) is not Pings.CHANNEL
        own = {user: call}
        screen = partial(call_screen, table, own, dm=True)
        if (
            by_dm
            and job.failures < DM_TRIES
            and await send_dm(sender, gate, user, screen, _nonce(job.nonce, own))
        ):
            async with gate.change(table.id) as current:
                lobbies.delivered(current, own)
        else:
            in_channel |= own
    if in_channel:
        nonce = _nonce(job.nonce, table.channel, in_channel)
        await sender.announce(table.channel, call_screen(table, in_channel), nonce, list(in_channel))
    async with gate.change(table.id) as current:
        lobbies.delivered(current, in_channel)
        current.finish(JobKind.CALL, job)


async def post_card(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    """The table goes on without a card that was deleted or may not be posted."""
    card, message = table.lobby.card, None
    if card and (card.message or table.status is not Status.CANCELLED):
        with suppress(CannotPost):
            message = await _show(sender, table, card)
    async with gate.change(table.id) as current:
        current.lobby.card = None
        if card and message and table.status is Status.LOBBY:
            # After a failure, Discord may have answered with an earlier attempt.
            shows = "" if job.failures and not card.message else lobbies.card_state(table)
            current.lobby.card = Card(card.channel, message=message, shows=shows)
        current.finish(JobKind.CARD, job)


async def _show(sender: Sender, table: Table, card: Card) -> int | None:
    if card.message:
        there = await sender.rewrite(card.channel, card.message, card_screen(table, card.channel))
        return card.message if there else None
    role = card.role if table.status is Status.LOBBY and table.free_seats else None
    screen = card_screen(table, card.channel, role)
    return (await sender.announce(card.channel, screen, _nonce(table.id, card.channel), role=role)).id


def _nonce(*identity: object) -> str:
    """The same for a retry, so that it is not doubled, and for nothing else, which would be swallowed."""
    return sha256(repr(identity).encode()).hexdigest()[:20]
