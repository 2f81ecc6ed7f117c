"""`/tournament`, and the buttons of its posts."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.handlers.opening import require_allowed_channel
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.names import isolated, plain
from bot.discord_ui.messages.screen import Screen, Upload, say
from bot.discord_ui.messages.tournaments.parts import control
from bot.discord_ui.messages.tournaments.sign_up import sign_up_screen
from bot.discord_ui.messages.tournaments.standings import standings_screen
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.visibility import sees, visible_channels
from bot.games.commands import Suggestion
from bot.games.reader.spelling import named
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.i18n.formats import either, lines
from bot.sessions.model.log import Member
from bot.sessions.model.pace import DAY
from bot.sessions.times.reading import changed_pace
from bot.sessions.tournaments import organising
from bot.sessions.tournaments.changing import CupGone
from bot.sessions.tournaments.cup import LIVE, Cup, Heading, Stage, title_of
from bot.sessions.tournaments.model import Format
from bot.sessions.tournaments.spreadsheet import standings_csv

_LISTED = 100
_LONG = 30 * DAY
# Alone, or at the end of a suggestion's label, which a phone may send in place of its value.
_NUMBER = re.compile(r"(?:.* · )?#(\d{1,15})")


async def new(
    context: Context,
    name: str,
    game: str,
    kind: Format,
    rounds: int | None,
    seats: int | None,
    turn_time: str | None,
    time_bank: str | None,
) -> Screen:
    await _require_fit_channel(context)
    settings = await context.store.servers.settings(context.guild)
    pace = changed_pace(settings.pace, turn_time, None, time_bank)
    edition, note = await context.services.maps.default(context.store, context.guild, game, settings, seats)
    if time_bank is None:
        pace = organising.with_bank(pace, game)
    where = context.guild, context.channel
    cup = organising.new_cup(
        name, game, kind, rounds, seats, pace, *where, context.member, context.gate.clock(), edition
    )
    await organising.open_sign_up(context.gate, cup, context.member, moderator=await _is_moderator(context))
    opened = tr(
        "The sign-up is open. Press **Join** if you want to play too, and **Start** when everyone is in. "
        "After that it runs itself."
    )
    advice = tr(
        "At this pace it could take over a month. For an earlier end, use `/tournament cancel`, and open it "
        "again with a shorter `turn_time` or `time_bank`, or fewer `seats` or `rounds`."
    )
    is_long = time_bank is None and (cup.longest_round or 0) * cup.planned_rounds > _LONG
    return say(lines(opened, note and f"-# {note}", f"-# {advice}" if is_long else ""))


async def join(context: Context, typed: str | None) -> Screen:
    cup = await organising.join(context.gate, (await _find(context, typed)).id, context.member)
    if cup.stage is Stage.RUNNING:
        return say(tr("You are back in the standings, and in any round still to come."))
    return say(
        tr(
            "You are in **{tournament}**, and will be pinged at your first table.",
            tournament=plain(cup.title),
        )
    )


async def leave(context: Context, typed: str | None) -> Screen:
    cup = await organising.leave(context.gate, (await _find(context, typed)).id, context.member)
    if cup.stage is Stage.SIGN_UP:
        return say(tr("You have left the tournament."))
    done = tr(
        "You have withdrawn, so you get no more rounds, no rank and no title. "
        "Until it ends, `/tournament join` brings you back with your points."
    )
    for table in await context.store.tables.of_person(context.member.id):
        if any(fixture.game == table.id for fixture in cup.unfinished):
            advice = tr(
                "Your game in {channel} goes on. Finish it, or resign so that nobody waits for you.",
                channel=f"<#{table.channel}>",
            )
            resign = button(tr("Resign"), control_id("resign", table.id), style="danger")
            return say(f"{done} {advice}", *rows([resign]))
    return say(done)


async def start(context: Context, typed: str | None) -> Screen:
    """One that is blocked from its channel comes to this one."""
    found = await _find(context, typed)
    moderator = await _require_organiser(context, found)
    cup = await _load(context, found)
    if cup.is_live and (cup.blocked or (cup.channel == context.channel and not cup.length)):
        await _require_fit_channel(context)
    if cup.blocked:
        await organising.move(context.gate, cup.id, context.channel, moderator)
        if cup.length:
            return say(tr("The tournament goes on in this channel."))
    cup = await organising.start(context.gate, cup.id, moderator)
    return say(
        ntr(
            "The tournament is on, with {count} round. There is nothing more for you to do.",
            "The tournament is on, with {count} rounds. There is nothing more for you to do.",
            cup.length,
        )
    )


async def cancel(context: Context, typed: str | None, confirmed: bool = False) -> Screen:
    found = await _find(context, typed)
    moderator = await _require_organiser(context, found)
    if found.stage == Stage.RUNNING and not confirmed:
        question = tr(
            "**Cancel {tournament}?** It gets no more rounds and no champion, and this cannot be undone. "
            "Games that have begun can be finished.",
            tournament=plain(title_of(found.id, found.name)),
        )
        return say(question, *rows([control(tr("Cancel the tournament"), "cancel", found.id, "danger")]))
    await organising.cancel(context.gate, found.id, moderator)
    return say(tr("The tournament is cancelled."))


async def standings(context: Context, typed: str | None) -> Screen:
    cup = await _load(context, await _find(context, typed))
    if cup.is_live and (cup.organiser == context.member.id or await _is_moderator(context)):
        with suppress(Refused):  # they can read it even when nothing can be saved
            await organising.refresh(context.gate, cup.id)
    if not cup.length:
        return sign_up_screen(cup)
    in_words = (await context.store.people.preferences(context.member.id)).text
    return await asyncio.to_thread(standings_screen, cup, context.member.id, picture=not in_words)


async def export(context: Context, typed: str | None) -> Screen:
    cup = await _load(context, await _find(context, typed))
    names = {number: entry.member.name for number, entry in cup.entries.items()}
    file = Upload(f"tournament-{cup.id}.csv", await asyncio.to_thread(standings_csv, cup.tournament, names))
    return Screen([tr("Everyone in **{tournament}**, round by round.", tournament=plain(cup.title)), file])


_BUTTONS: dict[str, Callable[[Context, str], Awaitable[Screen]]] = {
    "join": join,
    "leave": leave,
    "start": start,
    "standings": standings,
    "export": export,
    "cancel": lambda context, typed: cancel(context, typed, confirmed=True),
}


async def tapped(context: Context, given: list[str]) -> Screen:
    return await _BUTTONS[given[0]](context, f"#{given[1]}")


async def suggestions(context: Context, *, live: bool) -> list[Suggestion]:
    channels, own = (
        visible_channels(context.interaction),
        await context.store.cups.of_person(context.member.id),
    )
    return [
        Suggestion(_label(each), f"#{each.id}")
        for each in await context.store.cups.of_server(context.guild, _LISTED)
        if (each.channel in channels or each.id in own) and (each.stage in LIVE or not live)
    ]


def _label(heading: Heading) -> str:
    return f"{isolated(title_of(heading.id, heading.name))} · #{heading.id}"


async def _find(context: Context, typed: str | None) -> Heading:
    found = await (_meant_here(context) if typed is None else _named(context, typed.strip()))
    found = [each for each in found if each.guild == context.guild and await _may_see(context, each)]
    if len(found) > 1:
        names = [f"**{plain(_label(each))}**" for each in found[: organising.PER_SERVER]]
        raise Refused(tr("Name one `tournament`: {names}.", names=either(names)))
    if found:
        return found[0]
    if typed is None:
        raise Refused(tr("There is no tournament in this channel. Name one, or use `/tournament new`."))
    raise Refused(tr("This server has no such tournament that you can see."))


async def _meant_here(context: Context) -> list[Heading]:
    """In a thread, that of its game, or else its channel's."""
    if not isinstance(channel := context.interaction.channel, discord.Thread):
        return await context.store.cups.in_channel(context.channel)
    table = await context.find_table()
    own = await context.store.cups.heading(table.tournament) if table and table.tournament else None
    return [own] if own else await context.store.cups.in_channel(channel.parent_id)


async def _named(context: Context, typed: str) -> list[Heading]:
    """Of several with one name, that which goes on, or else the latest."""
    if (number := _NUMBER.fullmatch(typed)) and (found := await context.store.cups.heading(int(number[1]))):
        return [found]
    by_name = {
        each.name: each for each in reversed(await context.store.cups.of_server(context.guild, _LISTED))
    }
    names = [typed] if typed in by_name else named(typed, list(by_name))
    if not names and typed.isdecimal():
        return await _named(context, f"#{typed}")
    return [by_name[name] for name in names]


async def _may_see(context: Context, heading: Heading) -> bool:
    """Moderators can reach one whose channel was deleted."""
    member = context.interaction.user
    if heading.channel == context.channel or heading.id in await context.store.cups.of_person(member.id):
        return True
    if isinstance(member, discord.Member) and member.guild.get_channel(heading.channel):
        return await sees(member, heading.channel)
    return await _is_moderator(context)


async def _load(context: Context, heading: Heading) -> Cup:
    if (cup := await context.store.cups.get(heading.id)) is None:
        raise CupGone
    return cup


async def _is_moderator(context: Context) -> bool:
    try:
        await require_moderator(context)
    except Refused:
        return False
    return True


async def _require_organiser(context: Context, heading: Heading) -> Member | None:
    """Returns the moderator, if one acts in the organiser's place."""
    if heading.organiser == context.member.id:
        return None
    if not await _is_moderator(context):
        raise Refused(tr("Only the tournament's organiser or a moderator can do that."))
    return context.member


async def _require_fit_channel(context: Context) -> None:
    channel = context.interaction.channel
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        raise Refused(tr("A tournament needs an ordinary text channel, in which each table gets a thread."))
    await require_allowed_channel(context)
    await require_permissions(context.interaction)
    await require_permissions(context.interaction, new_thread=True)
