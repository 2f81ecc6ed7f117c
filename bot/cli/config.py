"""The operator's settings."""

import os
import tomllib
from pathlib import Path

import msgspec

from bot.games.refusal import Refused

DEFAULT_FILE = Path("config.toml")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class Config(msgspec.Struct, forbid_unknown_fields=True):
    token: str = ""
    database: str = "tablehost.db"
    log_level: str = "info"


def load_config(file: Path | None) -> Config:
    """With no file named, config.toml is read if there is one. The database's path comes back absolute."""
    path = file or DEFAULT_FILE
    try:
        text = path.read_text(encoding="utf-8-sig") if file or path.exists() else ""
        config = msgspec.convert(tomllib.loads(text), Config)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise Refused(f"{path} cannot be read: {error}") from error

    config.token = os.environ.get("DISCORD_TOKEN", "").strip() or config.token.strip()
    config.database = str((path.parent / Path(config.database).expanduser()).resolve())
    config.log_level = config.log_level.strip().upper()
    if config.log_level not in LOG_LEVELS:
        raise Refused(f"{path}: log_level must be one of {', '.join(LOG_LEVELS).lower()}.")
    return config
