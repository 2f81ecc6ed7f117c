"""The operator's settings."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import msgspec

from bot.games.refusal import Refused

DEFAULT_FILE = Path("config.toml")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")


class Config(msgspec.Struct):
    token: str = ""
    database: Annotated[str, msgspec.Meta(min_length=1)] = "tablehost.db"
    maps: str = ""
    backups: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 7
    log_level: str = "info"
    heartbeat_url: str = ""
    heartbeat_seconds: Annotated[int, msgspec.Meta(ge=1, le=86400)] = 60


def load_config(file: Path | None) -> Config:
    """With no file named, config.toml is read if there is one. Paths come back absolute."""
    path = file or DEFAULT_FILE
    try:
        text = path.read_text(encoding="utf-8-sig") if file or path.exists() else ""
        config = _settings(text)
    except (OSError, ValueError) as error:
        raise Refused(f"{path} cannot be read: {error}") from error

    config.token = os.environ.get("DISCORD_TOKEN", "").strip() or config.token.strip()
    config.database = str((path.parent / Path(config.database).expanduser()).resolve())
    config.maps = config.maps and str((path.parent / Path(config.maps).expanduser()).resolve())
    return config


def _settings(text: str) -> Config:
    values = {}
    for key, value in tomllib.loads(text).items():
        name = key.lower().replace("-", "_")
        try:
            if name not in Config.__struct_fields__:
                near = get_close_matches(name, Config.__struct_fields__, n=1, cutoff=0.5)
                raise ValueError(
                    f"no such key. {f'Did you mean {near[0]}?' if near else 'See config.example.toml.'}"
                )
            values[name] = getattr(msgspec.convert({name: value}, Config, strict=False), name)
            if name == "log_level" and values[name].strip().upper() not in LOG_LEVELS:
                raise ValueError(f"use one of {', '.join(LOG_LEVELS).lower()}")
            if name == "heartbeat_url":
                values[name] = _web_address(values[name].strip())
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"{key}{_line_of(key, text)}: {str(error).partition(' - at ')[0]}") from error
    config = Config(**values)
    config.log_level = config.log_level.strip().upper()
    return config


def _web_address(text: str) -> str:
    """The error never repeats it, since it is a secret."""
    try:
        parts = urlsplit(text)
        fits = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        fits = False
    if text and not (fits and text.isprintable() and " " not in text):
        raise ValueError("use a whole address with no spaces, such as https://example.org/ping/abc")
    return text


def _line_of(key: str, text: str) -> str:
    start = re.compile(rf"[\s\[\"']*{re.escape(key)}\b")
    return next(
        (f" (line {number})" for number, line in enumerate(text.splitlines(), 1) if start.match(line)), ""
    )
