"""All the SQL."""

from bot.sessions.store.bars import Bars
from bot.sessions.store.connection import Connection
from bot.sessions.store.cups import Cups
from bot.sessions.store.database import Database
from bot.sessions.store.layouts import Layouts
from bot.sessions.store.lessons import Lessons
from bot.sessions.store.people import People
from bot.sessions.store.posts import Posts
from bot.sessions.store.queries import Clock
from bot.sessions.store.quotas import Quotas
from bot.sessions.store.reviews import Reviews
from bot.sessions.store.servers import Servers
from bot.sessions.store.tables import Tables
from bot.sessions.store.timers import Timers


class Store:
    """The queries, on the reading connection or inside a transaction."""

    def __init__(self, database: Database, connection: Connection, clock: Clock) -> None:
        self.database = database
        self.tables = Tables(connection, database.scanner, clock)
        self.cups = Cups(connection, database.scanner, clock)
        self.bars = Bars(connection, database.scanner, clock)
        self.quotas = Quotas(connection, database.scanner, clock)
        self.posts = Posts(connection, database.scanner, clock)
        self.layouts = Layouts(connection, database.scanner, clock)
        self.reviews = Reviews(connection, database.scanner, clock)
        self.lessons = Lessons(connection, database.scanner, clock)
        self.people = People(connection, database.scanner, clock)
        self.servers = Servers(connection, database.scanner, clock)
        self.timers = Timers(connection, database.scanner, clock)
