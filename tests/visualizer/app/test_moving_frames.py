"""A frame in which only the moving parts are drawn is the same as one drawn whole."""

import pytest

from tests.visualizer.driver import Driver


@pytest.mark.parametrize(
    ("level", "keys", "size"),
    [
        ("maze", "right right right", (1024, 768)),
        ("maze", "end left left", (1300, 900)),
        ("maze", "3 right right left", (1024, 768)),
        ("graph", "right right", (1300, 900)),
        ("graph", "end left left right", (1024, 768)),
        ("cheese", "f5 right right right", (1024, 768)),
        ("one-visited", "right right", (900, 600)),
    ],
)
def test_the_shortcut_leaves_no_trace(level, keys, size):
    ui = Driver(level, size)
    *before, last = keys.split()
    ui.keys(" ".join(before))
    ui.wait(1)
    ui.keys(last)
    pictures = set()
    for _ in range(4):
        ui.app.update(0.06)
        ui.app.update(0.06)
        quick = ui.app.surface.get_buffer().raw
        ui.app.use_surface(ui.app.surface)
        ui.app.update(0)
        assert ui.app.surface.get_buffer().raw == quick
        pictures.add(quick)
    assert len(pictures) > 1
