"""The type scale."""

from visualizer.ui.canvas import Style
from visualizer.ui.fonts import Face

TITLE = Style(Face.BOLD, 19)
SENTENCE = Style(Face.BOLD, 21)
HEADING = Style(Face.BOLD, 15)
BODY = Style(Face.REGULAR, 15)
SMALL = Style(Face.REGULAR, 14)
CODE = Style(Face.MONO, 15)
CODE_BOLD = Style(Face.MONO_BOLD, 15)
VALUE = Style(Face.MONO_BOLD, 14)
CHIP = Style(Face.MONO_BOLD, 16)
TICK = Style(Face.MONO, 13)
