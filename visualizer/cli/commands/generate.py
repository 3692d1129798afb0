"""`generate` saves a new level."""

import random
from argparse import Namespace
from dataclasses import replace

from levels.generators import generate
from visualizer.cli import arguments, idle_options, level_output
from visualizer.cli.status import SUCCESS
from visualizer.locale import words
from visualizer.model.settings import Settings


def run(given: Namespace, settings: Settings) -> int:
    say = words(settings.language)
    seed = random.randrange(100_000) if given.seed is None else given.seed
    level = generate(given.kind, seed=seed, **arguments.generator_options(given, say))
    title = say("cli.generated", kind=given.kind, seed=seed)
    level_output.save(replace(level, title=title), given.output, say)
    idle_options.warn(given, say)
    return SUCCESS
