"""The commands and options of the command line."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from engine.algorithms import ALGORITHMS
from engine.grid import MOVES
from levels.formats import FORMATS
from levels.generators import GRAPH_KINDS, KINDS
from levels.options import Options
from visualizer.cli.level_output import SUFFIXES
from visualizer.locale import LANGUAGES, Words
from visualizer.model.settings import THEMES

COMMANDS = ("solve", "trace", "list", "generate", "export")


class UsageError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str = "breadthcrumbs", description: str | None = None) -> None:
        # An abbreviation that works today would break when a later option shares its prefix.
        super().__init__(
            prog,
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def split_language(argv: Sequence[str]) -> tuple[str | None, list[str]]:
    """Takes out --lang first, because even the help is in that language."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    try:
        known, rest = parser.parse_known_args(argv)
    except argparse.ArgumentError as error:
        raise UsageError(str(error)) from None
    return known.lang, rest


def parse(argv: Sequence[str], say: Words) -> argparse.Namespace:
    command = argv[0] if argv and argv[0] in COMMANDS else None
    if command is None:
        _refuse_a_misspelt_command(argv, say)
        listed = "".join(f"\n  {name:10}{say(f'cli.{name}')}" for name in COMMANDS)
        parser = _Parser(description=f"{say('cli.about')}\n{listed}")
        parser.add_argument("level", metavar="LEVEL", nargs="?", help=say("cli.level"))
        parser.add_argument("--by-hand", action="store_true", help=say("cli.by-hand"))
        parser.add_argument("--seed", metavar="N", type=int, help=say("cli.exercise-seed"))
    else:
        parser = _Parser(f"breadthcrumbs {command}", say(f"cli.{command}"))
    if command in ("solve", "trace", "list"):
        parser.add_argument("--json", action="store_true", help=say("cli.json"))
    if command in ("solve", "trace", "export"):
        parser.add_argument("level", metavar="LEVEL", help=say("cli.level"))
    if command in ("generate", "export"):
        _add_output(parser, say)
    if command == "generate":
        _add_generator_options(parser, say)
    elif command != "list":
        _add_level_options(parser, say)
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    parser.add_argument("--theme", choices=THEMES, help=say("cli.theme"))
    parser.set_defaults(command=command)
    return parser.parse_args(argv[1:] if command else argv)


def _refuse_a_misspelt_command(argv: Sequence[str], say: Words) -> None:
    if len(argv) > 1 and not argv[0].startswith("-") and not argv[1].startswith("-"):
        raise UsageError(say("usage.no-command", name=argv[0], commands=", ".join(COMMANDS)))


def level_options(arguments: argparse.Namespace) -> Options:
    return Options(**{field.name: getattr(arguments, field.name) for field in fields(Options)})


def generator_options(arguments: argparse.Namespace, say: Words) -> dict[str, Any]:
    """Those that were given. One that the kind would ignore is refused."""
    is_graph = arguments.kind in GRAPH_KINDS
    if is_graph and (arguments.size or arguments.loops is not None):
        raise UsageError(say("cli.maze-only"))
    if not is_graph and arguments.nodes is not None:
        raise UsageError(say("cli.graph-only"))
    rows, cols = arguments.size or (None, None)
    given = {"rows": rows, "cols": cols, "nodes": arguments.nodes, "loops": arguments.loops}
    return {name: value for name, value in given.items() if value is not None}


def _add_output(parser: _Parser, say: Words) -> None:
    def level_file(name: str) -> Path:
        if Path(name).suffix.lower() not in SUFFIXES:
            raise argparse.ArgumentTypeError(say("cli.bad-suffix"))
        return Path(name)

    parser.add_argument(
        "-o", "--output", metavar="FILE", type=level_file, required=True, help=say("cli.output")
    )


def _add_generator_options(parser: _Parser, say: Words) -> None:
    def size(text: str) -> tuple[int, int]:
        if not (found := re.fullmatch("([0-9]{1,18})[xX×]([0-9]{1,18})", text)):
            raise argparse.ArgumentTypeError(say("cli.bad-size"))
        return int(found[1]), int(found[2])

    add = parser.add_argument
    add("kind", choices=KINDS, help=say("cli.kind"))
    add("--size", metavar="ROWSxCOLS", type=size, help=say("cli.size"))
    add("--nodes", metavar="N", type=int, help=say("cli.nodes"))
    add("--loops", metavar="SHARE", type=float, help=say("cli.loops"))
    add("--seed", metavar="N", type=int, help=say("cli.seed"))


def _add_level_options(parser: _Parser, say: Words) -> None:
    add = parser.add_argument
    add("--start", metavar="NODE", help=say("cli.start"))
    add("--goal", metavar="NODE", help=say("cli.goal"))
    add("--format", choices=FORMATS, help=say("cli.format"))
    add("--wall", type=int, choices=(0, 1), help=say("cli.wall"))
    add("--moves", choices=MOVES, help=say("cli.moves"))
    add("--order", help=say("cli.order"))
    add("--algorithm", choices=ALGORITHMS, default="bfs", help=say("cli.algorithm"))
    direction = parser.add_mutually_exclusive_group()
    for flag, value in (("directed", True), ("undirected", False)):
        direction.add_argument(
            f"--{flag}", dest="directed", action="store_const", const=value, help=say(f"cli.{flag}")
        )
