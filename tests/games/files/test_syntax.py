import pytest

from bot.games.files.syntax import MAX_BYTES, game_named_in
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
