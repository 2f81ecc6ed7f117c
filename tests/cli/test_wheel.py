import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "site")
    for file in (file for package in ("bot", "rendering") for file in (ROOT / package).rglob("*.*")):
        assert file.suffix == ".pyc" or (site / file.relative_to(ROOT)).exists()

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, text=True)

    assert python("-c", "import bot; print(bot.__file__)").startswith(str(site))
    report = python(
        "-m", "bot", "selfplay", "amsterdam", "--seats", "normal,random", "--games", "1", "--json"
    )
    assert json.loads(report)["moves"] > 0
