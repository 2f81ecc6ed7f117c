import zlib
from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rendering.geometry import arc
from rendering.palette import PALETTE
from rendering.png import compose, render
from rendering.scene import Area, Scene, Sprite, Stamp

DISCS = st.builds(lambda colour: Sprite((Area(arc((0, 0), 40), colour),)), st.sampled_from(PALETTE))
STAMPS = st.builds(Stamp, DISCS, st.integers(-50, 250), st.integers(-50, 250))


@given(st.integers(1, 200), st.integers(1, 200), st.lists(STAMPS, max_size=6), st.booleans())
def test_bands_join_into_the_whole_picture_with_a_right_checksum(width, height, stamps, compact):
    scene = Scene(width, height, tuple(stamps), "", compact=compact)
    picture = render(scene)
    assert Image.open(BytesIO(picture)).tobytes() == compose(scene).tobytes()
    assert len(zlib.decompress(picture[picture.index(b"IDAT") + 4 : -16])) == (width + 1) * height
