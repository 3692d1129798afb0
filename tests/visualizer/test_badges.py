"""What is drawn over a node leaves its badges readable."""

from pygame import Vector2
from pygame.mask import from_threshold

from tests.visualizer.driver import Driver
from tests.visualizer.texts import redrawn, watch


def test_a_ring_passes_under_the_count_of_copies(monkeypatch):
    ui, written = Driver("graph", algorithm="late-mark", reduced_motion=True), watch(monkeypatch)
    while not (badges := [w for w in redrawn(ui, written) if w.text == "×2"]):
        ui.keys("right")
    inside = ui.app.canvas.pixel_rect(badges[0].area.inflate(0, -6))
    ui.move(ui.board().node_near(Vector2(badges[0].area.center)))
    frame, badge = ui.app.frame(), ui.app.surface.subsurface(inside)
    assert frame.ringed and not from_threshold(badge, frame.theme.hover, (8, 8, 8, 255)).count()
