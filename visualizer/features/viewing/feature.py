"""The commands for the camera, the panels and the window itself."""

from dataclasses import replace
from functools import partial

from levels.lessons.lesson import Panel, Shape
from visualizer.features.feature import Feature
from visualizer.model.camera import Viewport
from visualizer.model.command import Command, folded, four_ways, in_group, in_menu
from visualizer.model.settings import ZOOMS
from visualizer.model.stage import COMPARED_PANELS, MOST_NODES, has_room_for
from visualizer.model.workspace import Workspace
from visualizer.panels import work_strip

ZOOM_STEP = 1.4

PANEL_KEYS = {
    Panel.QUEUE: "6",
    Panel.CODE: "7",
    Panel.PARENTS: "8",
    Panel.ADJACENCY: "9",
    Panel.BOARD: "shift+b",
}


def _zoom(factor: float, workspace: Workspace) -> None:
    target, viewport = workspace.editor.editing.cursor, workspace.viewport
    viewport.camera = viewport.camera.zoomed(factor, target.point if target else None)


def _pan(workspace: Workspace, across: int, down: int) -> None:
    workspace.viewport.look(workspace.viewport.camera.nudged(across, down))


def _follow(viewport: Viewport) -> None:
    viewport.follows = not viewport.follows
    if viewport.follows and viewport.camera.is_home:  # with everything on view, go closer
        viewport.camera = viewport.camera.close_up()


def _switch_fullscreen(workspace: Workspace) -> None:
    settings, viewport = workspace.shell.settings, workspace.viewport
    if settings.fullscreen or not viewport.stage.fills_screen:
        settings.switch_fullscreen()
    viewport.stage = replace(viewport.stage, fills_screen=False)


def _morph(workspace: Workspace) -> None:
    shapes = workspace.level.kind.shapes
    _morph_to(shapes[(shapes.index(workspace.shape) + 1) % len(shapes)], workspace)


def _morph_to(shape: Shape, workspace: Workspace) -> None:
    viewport = workspace.viewport
    if has_room_for(shape, workspace.level):
        viewport.stage = replace(viewport.stage.showing(Panel.BOARD), shape=shape)
    else:
        workspace.shell.notice = workspace.say("notice.too-big-to-morph", limit=MOST_NODES)


def _shapes_by_name(workspace: Workspace) -> dict[str, Shape]:
    """A level's own shape goes by the name of its kind. One shape alone is no choice."""
    kind = workspace.level.kind
    named = {kind.name if shape is Shape.LEVEL else str(shape): shape for shape in kind.shapes}
    return named if len(named) > 1 else {}


def _shape(name: str) -> Command:
    return Command(
        f"as-{name}",
        "",
        lambda w: _morph_to(_shapes_by_name(w)[name], w),
        selected=lambda w: _shapes_by_name(w).get(name) is w.shape,
        applies=lambda w: name in _shapes_by_name(w),
    )


def _panel(panel: Panel) -> Command:
    def shown(workspace: Workspace) -> frozenset[Panel]:
        return workspace.viewport.stage.panels_for(workspace.level)

    def toggle(workspace: Workspace) -> None:
        viewport = workspace.viewport
        viewport.stage = viewport.stage.showing(*shown(workspace)).toggled(panel)

    return Command(
        f"show-{panel}",
        PANEL_KEYS[panel],
        toggle,
        enabled=lambda w: (
            panel in COMPARED_PANELS if w.solver.is_comparing else shown(w) != {panel}
        ),
        selected=lambda w: panel in shown(w),
        applies=lambda w: panel in w.level.kind.panels,
        closes_menu=False,
    )


def _switch_caption(viewport: Viewport) -> None:
    viewport.stage = replace(viewport.stage, has_caption=not viewport.stage.has_caption)


def _switch_counts(viewport: Viewport) -> None:
    viewport.stage = replace(viewport.stage, has_counts=not viewport.stage.has_counts)


def _switch_controls(viewport: Viewport) -> None:
    viewport.stage = replace(viewport.stage, has_controls=not viewport.stage.has_controls)


_SHAPES = folded(
    "shapes",
    *map(_shape, ("maze", "graph", "tree", "copies", "folded")),
    Command("morph", "5", _morph, applies=lambda w: len(w.level.kind.shapes) > 1),
)
_PANELS = folded(
    "panels",
    *map(_panel, PANEL_KEYS),
    Command(
        "show-counts",
        "",
        lambda w: _switch_counts(w.viewport),
        selected=lambda w: w.viewport.stage.has_counts,
        applies=lambda w: work_strip.applies(w.scene),
        closes_menu=False,
    ),
    Command(
        "show-caption",
        "shift+c",
        lambda w: _switch_caption(w.viewport),
        selected=lambda w: w.viewport.stage.has_caption,
        closes_menu=False,
    ),
    Command(
        "show-controls",
        "0",
        lambda w: _switch_controls(w.viewport),
        selected=lambda w: w.viewport.stage.has_controls,
        closes_menu=False,
    ),
)
_CAMERA = folded(
    "camera",
    Command("zoom-in", "z", partial(_zoom, ZOOM_STEP), closes_menu=False),
    Command("zoom-out", "x", partial(_zoom, 1 / ZOOM_STEP), closes_menu=False),
    Command("fit", "f", lambda w: w.viewport.fit(w.level)),
    Command("follow", "a", lambda w: _follow(w.viewport), selected=lambda w: w.viewport.follows),
)
_SIZES = folded(
    "sizes",
    Command(
        "bigger",
        "ctrl+plus",
        lambda w: w.shell.settings.change_zoom(1),
        lambda w: w.shell.settings.zoom < ZOOMS[-1],
    ),
    Command(
        "smaller",
        "ctrl+minus",
        lambda w: w.shell.settings.change_zoom(-1),
        lambda w: w.shell.settings.zoom > ZOOMS[0],
    ),
    Command("normal", "ctrl+0", lambda w: w.shell.settings.reset_zoom()),
)
_SETTINGS = in_menu(
    "view",
    Command("fullscreen", "f11 ctrl+f", _switch_fullscreen),
    Command("theme", "t", lambda w: w.shell.settings.switch_theme()),
    Command("language", "l", lambda w: w.shell.settings.switch_language()),
    Command(
        "motion",
        "shift+m",
        lambda w: w.shell.settings.switch_motion(),
        selected=lambda w: w.shell.settings.reduced_motion,
    ),
)
FEATURE = Feature(
    [
        *in_menu(
            "view",
            *in_group("stage", *_SHAPES, *_PANELS),
            *in_group("board", *_CAMERA),
            *in_group("view", *_SIZES),
        ),
        *in_group("board", *four_ways("pan", "ctrl", _pan)),
        *in_group("view", *_SETTINGS),
    ]
)
