import pytest

from rendering.geometry import arc
from rendering.palette import INK, PAPER, WATER
from rendering.raster import rasterise
from rendering.scene import Area, Sprite


@pytest.mark.parametrize(("colour", "fewest"), [(INK, 6), (WATER, 3)])
def test_edges_are_smooth_even_between_quiet_colours(colour, fewest):
    disc = Sprite((Area(arc((50, 50), 40), colour),), PAPER, (100, 100))
    assert len(rasterise(disc).pixels.getcolors()) >= fewest
