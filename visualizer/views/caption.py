"""The sentence that explains the step, and on the first step a hint of what to do."""

from pygame import FRect

from visualizer.ui import styles
from visualizer.ui.areas import take_bottom
from visualizer.views.frame import Frame

HINT_HEIGHT = 22


def draw(frame: Frame, area: FRect, sentence: str, hint: str) -> None:
    canvas, area = frame.canvas, area.copy()
    if hint:
        strip = take_bottom(area, HINT_HEIGHT)
        hint = canvas.shortened(hint, styles.HEADING, strip.w)
        canvas.text(hint, strip.midleft, styles.HEADING, frame.theme.accent)
    for size in range(int(styles.SENTENCE.size), 11, -1):
        style, spacing = styles.SENTENCE._replace(size=size), size * 1.24
        lines = canvas.wrapped(sentence, style, area.w)
        room = max(int(area.h // spacing), 1)
        if len(lines) <= room:
            break
    lines[room - 1 :] = [canvas.shortened(" ".join(lines[room - 1 :]), style, area.w)]
    lines = [line for line in lines if line]
    for number, line in enumerate(lines):
        y = area.centery + (number - (len(lines) - 1) / 2) * spacing
        canvas.text(line, (area.x, y), style, frame.theme.ink)
