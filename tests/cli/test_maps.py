import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli.main import tablehost
from tests.games.amsterdam.maps import SMALL
from tests.games.tramways.boxes import SMALL as BOX


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "map.toml").write_text(SMALL, encoding="utf-8")
    return path


def check(*arguments):
    return CliRunner().invoke(tablehost, ["map", "check", *map(str, arguments)], catch_exceptions=False)


def test_a_valid_map_is_reported_and_drawn(file):
    outcome = check(file, "--picture", picture := file.with_suffix(".png"))
    assert outcome.exit_code == 0
    assert outcome.stdout.startswith("Map: Harbour town\n3 locations")
    with Image.open(picture) as image:
        assert image.size == (1200, 1020)


def test_a_faulty_map_fails_with_all_its_problems_and_no_picture(file):
    file.write_text(SMALL.replace("length = 3", "length = 9").replace('"red"', '"rde"'), encoding="utf-8")
    outcome = check(file, "--picture", picture := file.with_suffix(".png"))
    assert outcome.exit_code == 1
    assert all(part in outcome.stderr for part in ("2 problems", "`9`", "`rde`"))
    assert not picture.exists()


def test_a_missing_file_or_folder_fails_with_a_message(file):
    nowhere = file.parent / "nowhere" / "map"
    for outcome in (check(nowhere), check(file, "--picture", nowhere)):
        assert outcome.exit_code != 0
        assert "No such file" in outcome.stderr


def test_the_example_in_the_manual_draws_no_warning(file):
    manual = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
    file.write_text("\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)), encoding="utf-8")
    assert check(file).stdout.endswith("It serves up to 4 players.\n")


@pytest.mark.parametrize("game", ["amsterdam", "Tramways"])
def test_a_template_passes_unchanged_and_plays_as_the_shipped_content(file, game):
    file.write_bytes(CliRunner().invoke(tablehost, ["map", "template", game]).stdout_bytes)
    report = check(file).stdout
    assert f"My {game.title()}" in report
    assert "Warning" not in report

    def played(*options):
        arguments = ["selfplay", game, "--seats", "easy,easy", "--games", "1", "--json", *options]
        outcome = json.loads(CliRunner().invoke(tablehost, arguments).stdout)
        return outcome["moves"], [seat["mean_score"] for seat in outcome["seats"]]

    assert played("--map", str(file)) == played()


def test_a_box_is_not_played_at_a_larger_table_or_as_another_game(file):
    file.write_text(BOX, encoding="utf-8")
    for game, said in (("tramways", "for 3 players"), ("amsterdam", "must be `amsterdam`")):
        arguments = ["selfplay", game, "--seats", "easy,easy,easy", "--map", str(file)]
        assert said in CliRunner().invoke(tablehost, arguments).stderr


def test_the_box_in_the_manual_passes_and_is_drawn(file):
    manual = (Path(__file__).parents[2] / "docs" / "boxes.md").read_text(encoding="utf-8")
    file.write_text(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0], encoding="utf-8")
    assert (
        "It serves up to 2 players." in check(file, "--picture", picture := file.with_suffix(".png")).stdout
    )
    assert picture.read_bytes().startswith(b"\x89PNG")
