"""The mouse's strength, the length of each leg, and the running total."""

from pygame import FRect

from visualizer.ui import styles
from visualizer.ui.areas import take_left, take_right
from visualizer.ui.canvas import RIGHT
from visualizer.ui.spots import Spot
from visualizer.views import marker_art
from visualizer.views.frame import Frame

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

    width = canvas.width(str(max(10, *walked)), styles.CHIP) + 44
    legs, room = len(scene.level.stops), max(int(row.w / width), 1)
    first = max(min(len(walked) + 1, legs) - max(room, 2), 0)
    take_left(row, (row.w - min(legs, room) * width) / 2)
    for leg in range(first, min(first + room, legs)):
        place = take_left(row, width).inflate(-3, -2)
        if leg == len(walked) - 1:
            canvas.box(place, theme.highlight, 7, theme.ink, 1.4)
        marker_art.cheese(canvas, (place.x + 19, place.centery), 27, leg + 1)
        moves = str(walked[leg]) if leg < len(walked) else "–"
        canvas.text(moves, (place.x + 36, place.centery), styles.CHIP, theme.ink)
        frame.spots.append(Spot(f"leg:{leg + 1}", place, tip=say("panel.leg-tip", leg=leg + 1)))
