"""A table's news, and the audit's, in words."""

from collections.abc import Sequence

from bot.discord_ui.messages.names import plain, shown_name
from bot.discord_ui.messages.times import dated, pace_in_words, relative
from bot.i18n import Template, tr
from bot.i18n.formats import duration, lines, listed
from bot.i18n.languages import AUTO, language_for
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import ERASED, Kind, Member, News
from bot.sessions.model.pace import OnTimeout
from bot.sessions.model.settings import Settings
from bot.sessions.model.table import Pause, Status
from bot.sessions.store.servers import Audited
from bot.sessions.text import PAUSED

_NEWS = {
    Kind.RESIGNED: Template("{who} resigned, and ranks last. A computer takes over the seat."),
    Kind.CANCELLED: Template("{who} ended the game early. It has no score, and is unrated."),
    Kind.SCORED: Template("{who} was the last person here, and ended the game. It is scored as it stands."),
    Kind.UNDONE: Template("↩️ {who} took back their last move."),
    Kind.AWAY: Template("{who} is away until {date}."),
    Kind.BACK: Template("{who} is back."),
    Kind.IDLE: Template("Nobody has moved for a month. Unless someone does, the game is shelved {soon}."),
    Kind.SHELVED: Template(
        "The game is shelved, and the channel is free. It is kept: `/game resume` brings it back."
    ),
    Kind.RESUMED: Template("▶️ {who} resumed the game."),
    Kind.MOVED: Template("The game's thread was deleted, so it goes on here."),
    Kind.UNREADABLE: Template("⚠️ Part of the record is damaged, and cannot be shown."),
    Kind.TOOK_SEAT: Template("{to} took the seat of {who}."),
    Kind.OVERDUE: Template("⏰ {who} is overdue by a whole turn's time."),
    Kind.VOTED: Template("{who} voted to remove {to}."),
    Kind.VOTED_OUT: Template("{who} was voted out, and ranks last. A computer takes over the seat."),
    Kind.RAN_OUT: Template(
        "⏰ {who} used up their time bank, and ranks last. A computer takes over the seat."
    ),
    Kind.RESTORED: Template(
        "💾 The bot was restored from a backup, so this table is back where it stood on {date}. "
        "Moves and games played here since are lost, and earlier buttons change nothing. Nobody loses time."
    ),
}
_TIMEOUTS = {
    OnTimeout.SAFE_MOVE: Template("⏰ {who} ran out of time, so they get the safest move."),
    OnTimeout.STAND_IN: Template("⏰ {who} ran out of time, so a computer plays their turn."),
}
_INTERVENTIONS = {
    Kind.CANCELLED: Template("Moderator {by} ended the game early. It has no score, and is unrated."),
    Kind.SCORED: Template("Moderator {by} ended the game early. It is scored as it stands, and is unrated."),
    Kind.PAUSED: Template("⏸️ Moderator {by} paused the game."),
    Kind.RESUMED: Template("▶️ Moderator {by} resumed the game."),
    Kind.NUDGED: Template("Moderator {by} nudged whoever is awaited."),
    Kind.EXTENDED: Template("Moderator {by} extended this turn by {length}."),
    Kind.SKIPPED: Template("Moderator {by} skipped the turn of {who}, who gets the safest move."),
    Kind.REPLACED: Template("Moderator {by} gave the seat of {who} to {to}."),
    Kind.REWOUND: Template("Moderator {by} rewound the game to turn {number}. It is now unrated."),
    Kind.MOVED: Template("Moderator {by} moved the game to <#{number}>."),
    Kind.VOIDED: Template("Moderator {by} took game {number} out of the ratings. It is now unrated."),
    Kind.BARRED: Template("Moderator {by} barred {who} from this server's tables."),
    Kind.UNBARRED: Template("Moderator {by} lifted the bar on {who}."),
}
_SET_UP = {
    Kind.CONFIGURED: Template("Moderator {by} changed the settings."),
    Kind.MAP_ADDED: Template("Moderator {by} added the map {map}."),
    Kind.MAP_REMOVED: Template("Moderator {by} removed the map {map}."),
    Kind.STARTED: Template("Moderator {by} started the game."),
    Kind.INVITED: Template("Moderator {by} invited {who}."),
    Kind.REMOVED: Template("Moderator {by} removed {who} from the lobby."),
    Kind.CUP_STARTED: Template("Moderator {by} started tournament #{number}."),
    Kind.CUP_MOVED: Template("Moderator {by} moved tournament #{number} to another channel."),
    Kind.CUP_CANCELLED: Template("Moderator {by} cancelled tournament #{number}."),
}
_FINISHED_BEFORE_RESTORE = Template(
    "💾 The bot was restored from a backup, so this table is back where it stood on {date}. "
    "The game had finished since, and that result is lost. Its cards are known, so it goes on unrated."
)
_MISSED_TURNS = Template("⏰ {who} keeps missing their turns.")
_DESERTED = Template("Nobody is left, so the game is scored as it stands.")
_TO_A_COMPUTER = Template("Moderator {by} gave the seat of {who} to a computer.")
_ON_OFFER = Template(
    "Moderator {by} gave the seat of {who} to whoever asks first; a computer plays it meanwhile."
)


def news_in_words(kind: Kind, news: News, players: Sequence[Member] = ()) -> str:
    """`players` have their names as they are now. Of two with one id, the later is the newer."""
    try:
        return _in_words(kind, news, players)
    except DAMAGE:
        return _NEWS[Kind.UNREADABLE]()


def _in_words(kind: Kind, news: News, players: Sequence[Member]) -> str:
    if kind is Kind.PAUSED and not news.by:
        return f"⏸️ {PAUSED[Pause(news.code)]()}"

    def name(member: Member | None) -> str:
        current = next((player for player in reversed(players) if member and player.id == member.id), member)
        return f"**{shown_name(current)}**" if current else tr("The bot")

    sentence = _template(kind, news)(
        who=name(news.who),
        to=name(news.to),
        by=name(news.by),
        number=news.number,
        date=dated(news.number),
        soon=relative(news.number),
        length=duration(news.number) if kind is Kind.EXTENDED else "",
        map=news.map,
    )
    if news.settings:
        return lines(sentence, settings_in_words(news.settings, news.changed))
    if not news.by or kind in _SET_UP:
        return sentence
    reason = plain(news.reason).replace(ERASED, tr("someone"))
    return " ".join([sentence, tr("Reason: {reason}", reason=reason) if reason else tr("Reason: none given")])


def _template(kind: Kind, news: News) -> Template:
    if kind is Kind.TIMED_OUT:
        return _TIMEOUTS[OnTimeout(news.code)]
    if kind is Kind.RESTORED and news.code == Status.FINISHED:
        return _FINISHED_BEFORE_RESTORE
    if kind is Kind.OVERDUE and news.number:
        return _MISSED_TURNS
    if kind is Kind.SCORED and not (news.who or news.by):
        return _DESERTED
    if kind is Kind.REPLACED and not news.to:
        return _ON_OFFER if news.number else _TO_A_COMPUTER
    return (_INTERVENTIONS | _SET_UP)[kind] if news.by else _NEWS[kind]


def settings_in_words(settings: Settings, keys: Sequence[str] = ()) -> str:
    """A list of those with these keys, or of all."""
    role, log = settings.moderator_role, settings.log_channel
    channels = listed([f"<#{channel}>" for channel in settings.channels])
    items = {
        "moderator_role": tr("Moderator role: {role}", role=f"<@&{role}>")
        if role
        else tr("Moderator role: none"),
        "channels": tr("Allowed channels: {channels}", channels=channels)
        if channels
        else tr("Allowed channels: all"),
        "pace": tr("Default pace: {pace}", pace=pace_in_words(settings.pace)),
        "default_map": tr("Default maps and boxes: {names}", names=listed([*settings.default_map.values()]))
        if settings.default_map
        else tr("Default maps and boxes: the shipped ones"),
        "games_per_server": tr("Open games per server: {most}", most=settings.games_per_server),
        "games_per_member": tr("Open games per member: {most}", most=settings.games_per_member),
        "log_channel": tr("Log channel: {channel}", channel=f"<#{log}>") if log else tr("Log channel: none"),
        "ping_role": tr("Role pinged for new tables: {role}", role=f"<@&{settings.ping_role}>")
        if settings.ping_role
        else tr("Role pinged for new tables: none"),
        "fold_posts": tr("Earlier posts: folded to their lines")
        if settings.fold_posts
        else tr("Earlier posts: kept whole"),
        "language": tr("Language of posts: this server's own in Discord")
        if settings.language == AUTO
        else tr("Language of posts: {language}", language=language_for(settings.language).name),
    }
    return lines(*(f"- {items[key]}" for key in keys or items))


def audit_entry(entry: Audited) -> str:
    date = dated(entry.at)
    heading = tr("{date} · game {number}", date=date, number=entry.game) if entry.game else date
    return f"-# {heading}\n{news_in_words(entry.kind, entry.news)}"
