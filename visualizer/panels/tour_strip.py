"""The mouse's strength, the length of each leg, and the running total."""

from pygame import FRect

from visualizer.boards import marker_art
from visualizer.model.scene import Scene
from visualizer.ui import styles
from visualizer.ui.areas import take_left, take_right
from visualizer.ui.canvas import RIGHT
from visualizer.ui.frame import Frame
from visualizer.ui.hit_areas import HitArea

HEIGHT = 36
STYLE = styles.HEADING._replace(size=17)


def draw(frame: Frame, area: FRect) -> None:
    canvas, theme, scene, say = frame.canvas, frame.theme, frame.scene, frame.say
    row, walked = area.copy(), scene.walked
    canvas.icon("mouse", take_left(row, 28, 6).center, 28, theme.ink)
    strength = canvas.text(
        say("panel.strength", strength=scene.eaten + 1), row.midleft, STYLE, theme.ink
    )
    total = canvas.text(
        say("panel.total", total=sum(walked)), row.midright, STYLE, theme.ink, RIGHT
    )
    take_left(row, strength.w, 16)
    take_right(row, total.w, 8)

    lengths = leg_lengths(scene)
    width = max(canvas.width(text, styles.CHIP) for text in ["00", *lengths]) + 54
    legs, room = len(lengths), max(int(row.w / width), 1)
    first = max(min(len(walked) + 1, legs) - max(room, 2), 0)
    take_left(row, (row.w - min(legs, room) * width) / 2)
    for leg in range(first, min(first + room, legs)):
        place = take_left(row, width).inflate(-3, -2)
        if leg == len(walked) - 1:
            canvas.box(place, theme.highlight, 7, theme.ink, 1.4)
        marker_art.cheese(canvas, (place.x + 19, place.centery), 27, leg + 1)
        canvas.text(":", (place.x + 35, place.centery), styles.BODY, theme.muted)
        canvas.text(lengths[leg], (place.x + 44, place.centery), styles.CHIP, theme.ink)
        frame.hit_areas.append(
            HitArea(f"leg:{leg + 1}", place, tip=say("panel.leg-tip", leg=leg + 1))
        )


def leg_lengths(scene: Scene) -> list[str]:
    """A leg's length is a question until its path is found, and a fraction while it is walked."""
    snapshot, (*done, walked) = scene.snapshot, scene.walked
    length = len(snapshot.leg.path) - 1
    if scene.is_side_trace or not snapshot.reversed:
        current = "×" if scene.is_last and not scene.is_side_trace else "?"
    else:
        current = f"{walked}/{length}" if walked < length else str(length)
    return [*map(str, done), current, *"–" * (len(scene.level.stops) - len(done) - 1)]
