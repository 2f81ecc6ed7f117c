from dataclasses import replace

from PIL import Image

from bot.catalog import GAMES
from bot.cli.selfplay import Entrant, Match
from rendering.scene import Scene
from tests.games.amsterdam.positions import BOARD


def test_selfplay_saves_a_picture_of_cards_beside_each_board(tmp_path):
    game = replace(GAMES["amsterdam"], scene=lambda *_: Scene(40, 30, (), "", Scene(40, 10, (), "")))
    Match(game, BOARD, [Entrant("easy", game.opponents["easy"]) for _ in range(2)], "0", tmp_path).play_one()
    for name, size in (("game-001-turn-005.png", (40, 30)), ("game-001-turn-005-cards.png", (40, 10))):
        with Image.open(tmp_path / name) as image:
            assert image.size == size
