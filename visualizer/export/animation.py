"""The run as an animated GIF."""

import math
from collections.abc import Iterator

from PIL import Image

from engine.progress import Report
from visualizer.export import Made
from visualizer.export.gif import GifWriter
from visualizer.export.studio import Studio
from visualizer.model.motion import DURATION
from visualizer.model.orders import USUAL_FRAMES, USUAL_SIZE, RunOrder

STEP, SAMPLED_STEP, FIRST_REST, LAST_REST = 0.5, 0.1, 1.2, 4.0
"""Seconds."""
SMOOTHEST = 6
"""Frames to a step."""
PALETTE_SAMPLES = 6
BUDGET = 2_000_000
"""Bytes, up to the usual size of picture."""


def animation(order: RunOrder, report: Report) -> Made:
    """One that comes out too big is made again with fewer frames, and its progress starts over."""
    studio, most_frames = Studio(order), order.most_frames or USUAL_FRAMES
    budget = BUDGET * max(math.prod(order.size) / math.prod(USUAL_SIZE), 1)
    while True:
        writer, is_sampled = _film(order, studio, most_frames, report)
        data = writer.data()
        if order.most_frames or len(data) < budget or most_frames == 2:
            key = "made.sampled" if is_sampled else "made.frames"
            return Made(data, studio.workspace.say(key, frames=writer.count, steps=order.steps))
        most_frames = max(int(writer.count * 0.9 * budget / len(data)), 2)


def _film(
    order: RunOrder, studio: Studio, most_frames: int, report: Report
) -> tuple[GifWriter, bool]:
    """Also gives whether steps were left out."""
    times = _spread(order, most_frames)
    writer = GifWriter(_samples(order, studio), studio.canvas.theme)
    frames_a_step = min(most_frames // len(times), SMOOTHEST)
    period = STEP if len(times) == order.steps else SAMPLED_STEP
    for number, time in enumerate(times, 1):
        report(number / len(times))
        studio.go_to(time)
        moving = (frames_a_step - 1) * (studio.motion.is_moving and number > 1)
        for _ in range(moving):
            writer.add(studio.picture(DURATION / frames_a_step), DURATION / frames_a_step)
        rest = period - moving * DURATION / frames_a_step
        rest = LAST_REST if number == len(times) else FIRST_REST if number == 1 else rest
        writer.add(studio.picture(), rest)
    return writer, len(times) < order.steps


def _spread(order: RunOrder, most: int) -> list[int]:
    """The times of all the steps, or of that many from the first to the last."""
    count = min(order.steps, most)
    return [order.pauses[n * (order.steps - 1) // max(count - 1, 1)] for n in range(count)]


def _samples(order: RunOrder, studio: Studio) -> Iterator[Image.Image]:
    for time in _spread(order, PALETTE_SAMPLES):
        studio.go_to(time)
        yield studio.picture()
        studio.go_to(order.pauses[max(order.pauses.count(time) - 2, 0)])
        yield studio.picture(DURATION / 4)  # for the colours of a fade
