from bot.catalog import GAMES
from bot.pictures.drafts import FRAME
from tests.games.walks import walk


def test_an_animations_frame_has_the_hand_and_no_other_cards_under_the_town():
    game = GAMES["tramways"]
    state, seat, _ = next(iter(walk("tramways", 3, 0)))
    usual, frame = (game.scene(game.rules.view(state, seat), draft) for draft in (None, FRAME))
    assert frame.cards.height < usual.cards.height
    assert frame.cards.alt_text.startswith("Cards under “Your hand”")
    assert frame.stamps == usual.stamps
