import pytest

from bot.games.files.syntax import MAX_BYTES, game_named_in, parse
from bot.games.refusal import Refused


@pytest.mark.parametrize(
    ("content", "game"),
    [
        (b'game = "amsterdam"', "amsterdam"),
        (b'\xef\xbb\xbfGame="  AMSTER dam "\r\nname = "A"', "amsterdam"),
        (b'game = "Tramways"', "tramways"),
        (b'name = "amsterdam"', None),
        (b'[scenery]\ngame = "amsterdam"', None),
        (b"", None),
    ],
)
def test_a_file_may_name_its_game(content, game):
    assert game_named_in(content) == game


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"game = 1", "one name in quotes"),
        (b'game = " "', "one name in quotes"),
        (b'game = ["amsterdam"]', "one name in quotes"),
        (b'game = "a"\nGame = "b"', "given once"),
        (b"game = amsterdam", "not valid TOML at line 1"),
        (b'game = "\xe9"', "not UTF-8"),
        pytest.param(b"#" * (MAX_BYTES + 1), "256 KB", id="too large"),
    ],
)
def test_a_file_whose_game_cannot_be_read_is_refused(content, message):
    with pytest.raises(Refused, match=message):
        game_named_in(content)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('[[boards]]\nletter = "A"\nletter = "B"\n', "given twice"),
        ('[[boards]]\nletter = "A"\nletter = "B"', "given twice"),
        ("a = [{ x = 1, x = 2 }]\n", "given twice"),
        ('a = [\n{ name = "Stoker",\n icons = [] },\n]', "Close each curly bracket"),
        ('a = [\n{ name = "Stoker" \n]', "Close each curly bracket"),
        ("a = [{ x = 0,45, y = 0,4 }]\n", "`0.4`"),
        ("a = [{ x = 0.4, y = 0,4 }]\n", "`0.4`"),
        ("x = 0,4\n", "`0.4`"),
        ("a = [{ x = .4 }]\n", "`0.4`"),
        ("a = [{ x = 0.4 y = 0.4 }]\n", "missing comma"),
        ("a = [[1,2] [3,4]]\n", "missing comma"),
        ("name = “Shelf”\n", "straight quotes"),
    ],
)
def test_a_syntax_error_gets_the_advice_that_fits_it(text, advice):
    with pytest.raises(Refused, match=advice):
        parse(text.encode())
