"""What a server's moderators have set."""

from msgspec import Struct

from bot.sessions.model.limits import Count, Id
from bot.sessions.model.pace import Pace


class Settings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    moderator_role: Id | None = None
    channels: tuple[Id, ...] = ()  # where games may be opened, with their threads; none allows all
    pace: Pace = Pace()
    games_per_server: Count = 200
    games_per_member: Count = 20
    log_channel: Id | None = None
    fold_posts: bool = True  # a post loses its board once a newer one has one
    ping_role: Id | None = None  # for new public tables
    default_map: dict[str, str] = {}  # its name, by game
    language: str = "en"  # of public posts: a code, or `AUTO`
