"""The run as an animated GIF."""

import math
from collections.abc import Iterator

from PIL import Image

from engine.progress import Report
from visualizer.features.export import ExportResult
from visualizer.features.export.gif import GifWriter
from visualizer.features.export.renderer import OffscreenRenderer
from visualizer.features.export.requests import USUAL_FRAMES, USUAL_SIZE, RunExport
from visualizer.model.motion import DURATION

STEP, SAMPLED_STEP, FIRST_REST, LAST_REST = 0.5, 0.1, 1.2, 4.0
"""Seconds."""
MOVING = 0.3
"""Of a step's seconds. The motion is quicker than in the window, so that each step can be read."""
SMOOTHEST = 6
"""Frames to a step."""
PALETTE_SAMPLES = 6
BUDGET = 2_000_000
"""Bytes, up to the usual size of picture."""


def animation(request: RunExport, report: Report) -> ExportResult:
    """One that comes out too big is made again with fewer frames, and its progress starts over."""
    renderer = OffscreenRenderer(request, request.page_at(request.pauses[0]))
    most_frames = request.most_frames or USUAL_FRAMES
    budget = BUDGET * max(math.prod(request.size) / math.prod(USUAL_SIZE), 1)
    while True:
        writer, is_sampled = _film(request, renderer, most_frames, report)
        data = writer.data()
        if request.most_frames or len(data) < budget or most_frames == 2:
            key = "made.sampled" if is_sampled else "made.frames"
            return ExportResult(data, request.say(key, frames=writer.count, steps=request.steps))
        most_frames = max(int(writer.count * 0.9 * budget / len(data)), 2)


def _film(
    request: RunExport, renderer: OffscreenRenderer, most_frames: int, report: Report
) -> tuple[GifWriter, bool]:
    """Also gives whether steps were left out."""
    times = _spread(request, most_frames)
    writer = GifWriter(_samples(request, renderer), renderer.canvas.theme)
    frames_a_step = min(most_frames // len(times), SMOOTHEST)
    period = STEP if len(times) == request.steps else SAMPLED_STEP
    for number, time in enumerate(times, 1):
        report(number / len(times))
        renderer.go_to(time)
        moving = (frames_a_step - 1) * (renderer.motion.is_moving and number > 1)
        for _ in range(moving):
            writer.add(renderer.picture(DURATION / frames_a_step), MOVING / frames_a_step)
        rest = period - moving * MOVING / frames_a_step
        rest = LAST_REST if number == len(times) else FIRST_REST if number == 1 else rest
        writer.add(renderer.picture(), rest)
    return writer, len(times) < request.steps


def _spread(request: RunExport, most: int) -> list[int]:
    """The times of all the steps, or of that many from the first to the last."""
    count = min(request.steps, most)
    return [request.pauses[n * (request.steps - 1) // max(count - 1, 1)] for n in range(count)]


def _samples(request: RunExport, renderer: OffscreenRenderer) -> Iterator[Image.Image]:
    for time in _spread(request, PALETTE_SAMPLES):
        renderer.go_to(time)
        yield renderer.picture()
        renderer.go_to(request.pauses[max(request.pauses.count(time) - 2, 0)])
        yield renderer.picture(DURATION / 4)  # for the colours of a fade
