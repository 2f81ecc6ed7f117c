import pytest

from bot.games import amsterdam
from bot.games.amsterdam.map_reader import read_map
from bot.games.refusal import Refused

SMALL = """\
name = "Harbour town"
locations = [
  { name = "Dam", x = 0.2, y = 0.2 },
  { name = "Waag", x = 0.7, y = 0.3 },
  { name = "Île Verte", x = 0.4, y = 0.8 },
]
routes = [
  { from = "Dam", to = "Waag", length = 2, colours = ["red", "grey"], merchandise = true },
  { from = "Waag", to = "Île Verte", length = 3, colours = ["blue"] },
]
contracts = [
  { from = "Dam", to = "Waag", points = 2 },
  { from = "Waag", to = "Dam", points = 3 },
  { from = "Dam", to = "Île Verte", points = 5 },
  { from = "Waag", to = "Île Verte", points = 3 },
]
"""


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ('name = "Harbour', '\ufeffname = "Harbour'),
        ('"grey"', '"Gray"'),
        ('"red"', '" RED"'),
        ('to = "Île Verte"', 'to = "ile  verte"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(clean, typed):
    assert read_map(SMALL.replace(clean, typed).encode()) == read_map(SMALL.encode())


@pytest.mark.parametrize(
    ("clean", "faulty", "message"),
    [
        ('to = "Waag", length', 'to = "Wag", length', "unknown place, 'Wag'. Did you mean 'Waag'"),
        ('"blue"', '"mauve"', "unknown colour, 'mauve'"),
        ("length = 3", "length = 7", r"<= 6.*routes\[1\].length"),
        ("length = 3", "lenght = 3", "lenght"),
        ("x = 0.2,", "x = 0.2", "line 3"),
        ("Harbour town", "@everyone", "may hold only"),
        ('to = "Île Verte", length', 'to = "Dam", length', "listed twice"),
        ('  { from = "Waag", to = "Île Verte", length = 3, colours = ["blue"] },\n', "", "No routes join"),
        ('  { from = "Waag", to = "Dam", points = 3 },\n', "", "too few contracts"),
        pytest.param("routes", "#" * 300_000 + "\nroutes", "256 KB", id="too large"),
    ],
)
def test_a_fault_is_named(clean, faulty, message):
    with pytest.raises(Refused, match=message):
        read_map(SMALL.replace(clean, faulty).encode())


def test_a_table_too_large_for_the_contracts_is_refused():
    board = amsterdam.open_edition(amsterdam.pack_edition(SMALL.encode()))
    with pytest.raises(Refused, match="too few contracts for 3"):
        amsterdam.setup(board, 3, bytes(32))
