"""A box's report and proof sheet."""

import tomllib

from bot.games.tramways.content.shipped import open_edition, pack_box
from bot.pictures.tramways.proof import proof_pages
from bot.pictures.tramways.report import box_report
from rendering.scene import Text
from rendering.typeface import legible, text_width
from tests.games.tramways.boxes import SMALL, as_toml, random_box


def texts(scene):
    return [shape for stamp in scene.stamps for shape in stamp.sprite.shapes if isinstance(shape, Text)]


def test_the_proof_shows_every_card_and_both_faces_of_every_board():
    box = open_edition(pack_box(random_box(0, largest=True)))
    pages = proof_pages(box)
    assert all(3 * page.height <= 4 * page.width for page in pages)
    assert sum(len(texts(page)) for page in pages) == len(texts(box_report(box)[1]))
    labels = [text for page in pages[:3] for text in texts(page) if len(text.text) == 2]
    assert len(labels) == sum(map(str.isdigit, "".join(row for b in box.boards for row in b.normal + b.hard)))
    titles = [text for page in pages[3:] for text in texts(page) if text.at == (96, 23)]
    assert len(titles) == len(box.cards)
    assert all(
        text_width(title.text, title.size) < 192 and legible(title.text) == title.text for title in titles
    )


def test_a_label_is_drawn_for_a_name_that_the_typeface_lacks():
    def looked_at(keys):
        lines, sheet = box_report(open_edition(pack_box(SMALL.replace('"Mayor"', keys).encode())))
        return "".join(lines), {text.text for text in texts(sheet)}

    assert "it draws `市長` as `ShiZhang`" in looked_at('"市長"')[0]
    report, drawn = looked_at('"市長", label = "Shicho"')
    assert "label" not in report
    assert "Shicho" in drawn


def test_what_is_playable_but_odd_gets_a_warning():
    box = tomllib.loads(SMALL.replace('"construct"', '"calm"'))
    box["boards"][0]["normal"] = [". ~ . R", "~ 1 ~ .", ". C . .", ". . . 2"]
    box["boards"][1]["normal"] = [". ~ ~ I", "~ 1 . ~", ". ~ ~ .", "2 . . ."]
    warnings = box_report(open_edition(pack_box(as_toml(box))))[0][4:]
    assert [warning.rpartition(": ")[2] for warning in warnings] == [
        "Mixed map faces; Hard map faces.",
        "Expert map.",
        "A1; B1.",
        "construct.",
    ]


def test_the_mark_for_larger_tables_is_explained_only_where_a_card_has_it():
    for keys, explained in (("void = true", False), ("players = 3 }, { void = true", True)):
        sheet = box_report(open_edition(pack_box(SMALL.replace("void = true", keys).encode())))[1]
        assert any("3+ is for" in text.text for text in texts(sheet)) == explained
