"""A small map file, for tests to read and to spoil."""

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
