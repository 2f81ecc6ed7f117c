import re
from pathlib import Path

import pytest

from tests.reference import PAGE, reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_command_reference_is_that_of_the_real_commands():
    assert PAGE.read_text(encoding="utf-8") == reference()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_every_command_that_the_docs_or_the_bot_mention_exists():
    known = set(re.findall(r"^\| `(/[^`]+)`", reference(), re.MULTILINE))
    known |= {name.split()[0] for name in known}
    for file in [*PAGES, *(ROOT / "bot").rglob("*.py"), *(ROOT / "bot").rglob("*.md")]:
        mentioned = re.findall(r"`(/[a-z-]+(?: [a-z-]+)?)(?=`| [a-z_]+:)", file.read_text(encoding="utf-8"))
        assert set(mentioned) <= known, file
