"""What any game's picture may be asked to show, in place of a menu's draft."""

WHOLE = "whole"  # a player's own picture, but not as a close-up
FRAME = "frame"  # the same for an animation, which has room for the board and the hand only
