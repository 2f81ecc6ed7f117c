"""The systemd unit in the docs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "operating.md"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (unit,) = re.findall(r"```ini\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    # It also checks that the program exists.
    (file := tmp_path / "tablehost.service").write_text(re.sub(r"/opt/\S+", sys.executable, unit))
    result = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    assert file.name not in result.stdout + result.stderr  # a misspelt key is only a warning
