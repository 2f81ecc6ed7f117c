"""How long each lesson is, by the script: `python -m tests.bench.lessons`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.catalog import GAMES
from tests.club import open_club
from tests.discord_ui.learners import SECONDS_A_TAP, WORDS_A_MINUTE, follow, length_of


async def main():
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "lessons.db") as club:
            for key in GAMES:
                screens = await follow(club, club.ada, await club.slash(club.ada, "learn", game=key))
                length = length_of(screens)
                print(
                    f"{key}: {len(screens)} screens, {length.taps} taps, {length.words} words, of which "
                    f"{length.teaching} teach: {length.minutes:.1f} minutes"
                )
    print(f"At {WORDS_A_MINUTE} words a minute, and {SECONDS_A_TAP} seconds a tap.")


if __name__ == "__main__":
    asyncio.run(main())
