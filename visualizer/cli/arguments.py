"""The commands and options of the command line. What only one needs is imported for that one."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from engine.algorithms import ALGORITHMS
from engine.grid import MOVES
from engine.recording.search_log import Unit
from levels.formats import FORMATS
from levels.lessons.lesson import Shape
from levels.options import Options
from visualizer.cli.parser import Parser, UsageError, speaking
from visualizer.features.check import SECONDS
from visualizer.locale import LANGUAGES, Words
from visualizer.model.settings import CODE_LANGUAGES, TERMS, THEMES

COMMANDS = ("solve", "trace", "list", "generate", "export", "worksheet", "check", "report")
LEVEL_SUFFIXES = (".toml", ".txt", ".in")


def split_language(argv: Sequence[str], say: Words) -> tuple[str | None, list[str]]:
    """Takes out --lang first, because even the help is in that language."""
    parser = Parser(add_help=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    with speaking(say):
        known, rest = parser.parse_known_args(argv)
    return known.lang, rest


def typed_flags(argv: Sequence[str]) -> list[str]:
    """Each as often as it stands in a command line that was accepted."""
    options = takewhile(lambda word: word != "--", argv)
    found = (re.match("--[a-z-]+(?==|$)|-o", word) for word in options)
    return ["--output" if flag[0] == "-o" else flag[0] for flag in found if flag]


def parse(argv: Sequence[str], say: Words) -> argparse.Namespace:
    command = argv[0] if argv and argv[0] in COMMANDS else None
    if command is None:
        _refuse_a_misspelt_command(argv, say)
    with speaking(say):
        parser, rest = _parser(command, say), argv[1:] if command else argv
        if command == "check" and "--" not in rest:  # an option may stand before its optional INPUT
            return parser.parse_intermixed_args(rest)
        return parser.parse_args(rest)


def _parser(command: str | None, say: Words) -> Parser:
    if command is None:
        listed = "".join(f"\n  {name:11}{say(f'cli.{name}')}" for name in COMMANDS)
        parser = Parser(description=f"{say('cli.about')}\n{listed}")
        parser.add_argument("level", metavar="LEVEL", nargs="?", help=say("cli.level"))
        parser.add_argument("--by-hand", action="store_true", help=say("cli.by-hand"))
        parser.add_argument("--seed", metavar="N", type=int, help=say("cli.exercise-seed"))
    else:
        parser = Parser(f"breadthcrumbs {command}", say(f"cli.{command}"))
    if command == "check":
        _add_check_options(parser, say)
    if command in ("solve", "trace", "list", "check"):
        parser.add_argument("--json", action="store_true", help=say("cli.json"))
    if command in ("solve", "trace", "export"):
        parser.add_argument("level", metavar="LEVEL", help=say("cli.level"))
    if command == "list":
        parser.add_argument("--problems", action="store_true", help=say("cli.problems"))
    if command == "export":
        _add_export_options(parser, say)
    if command == "worksheet":
        _add_worksheet_options(parser, say)
    if command == "report":
        parser.add_argument("folder", metavar="FOLDER", type=Path, help=say("cli.results"))
        _add_output(parser, [".csv"], say, is_required=False)
        parser.add_argument("--show", action="store_true", help=say("cli.show-hardest"))
    if command == "generate":
        _add_generator_options(parser, say)
    elif command not in ("list", "report"):
        _add_level_options(parser, say)
    parser.add_argument("--lang", choices=LANGUAGES, help=say("cli.lang"))
    parser.add_argument("--theme", choices=THEMES, help=say("cli.theme"))
    parser.add_argument("--code", choices=CODE_LANGUAGES, help=say("cli.code"))
    parser.add_argument("--terms", choices=TERMS, help=say("cli.terms"))
    parser.set_defaults(command=command)
    return parser


def _refuse_a_misspelt_command(argv: Sequence[str], say: Words) -> None:
    if len(argv) > 1 and not argv[0].startswith("-") and not argv[1].startswith("-"):
        raise UsageError(say("usage.no-command", name=argv[0], commands=", ".join(COMMANDS)))


def level_options(arguments: argparse.Namespace) -> Options:
    names = (field.name for field in fields(Options) if field.name != "ignores_ends")
    options = Options(**{name: getattr(arguments, name) for name in names})
    if ignores_ends(arguments):
        return replace(options, start=None, goal=None, ignores_ends=True)
    return options


def without_level_options(arguments: argparse.Namespace) -> argparse.Namespace:
    return argparse.Namespace(**vars(arguments) | vars(Options()) | {"algorithm": "bfs"})


def ignores_ends(arguments: argparse.Namespace) -> bool:
    """Whether the command does nothing with a start or a goal."""
    saves_level = (
        arguments.command == "export" and arguments.output.suffix.lower() in LEVEL_SUFFIXES
    )
    only_searches = arguments.command in ("solve", "trace", "export") and not saves_level
    return only_searches and not ALGORITHMS[arguments.algorithm].finds_path


def generator_options(arguments: argparse.Namespace, say: Words) -> dict[str, Any]:
    """Those that were given. One that the kind would ignore is refused."""
    from levels.generators import GRAPH_KINDS

    is_graph = arguments.kind in GRAPH_KINDS
    if is_graph and (arguments.size or arguments.loops is not None):
        raise UsageError(say("cli.maze-only"))
    if not is_graph and arguments.nodes is not None:
        raise UsageError(say("cli.graph-only"))
    rows, cols = arguments.size or (None, None)
    given = {"rows": rows, "cols": cols, "nodes": arguments.nodes, "loops": arguments.loops}
    return {name: value for name, value in given.items() if value is not None}


def _add_output(
    parser: Parser, suffixes: Sequence[str], say: Words, is_required: bool = True
) -> None:
    def file(name: str) -> Path:
        if Path(name).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(say("cli.bad-suffix", suffixes=" ".join(suffixes)))
        return Path(name)

    about = say("cli.output", suffixes=" ".join(suffixes))
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=file, required=is_required, help=about
    )


def _pair(complaint: str, text: str) -> tuple[int, int]:
    if not (found := re.fullmatch("([0-9]{1,18})[xX×]([0-9]{1,18})", text)):
        raise argparse.ArgumentTypeError(complaint)
    return int(found[1]), int(found[2])


def _add_export_options(parser: Parser, say: Words) -> None:
    from visualizer.features.export import requests

    def step(text: str) -> int | None:
        if not re.fullmatch("[0-9]{1,18}|end", text):
            raise argparse.ArgumentTypeError(say("cli.bad-step"))
        return None if text == "end" else int(text)

    add, pixels = parser.add_argument, partial(_pair, say("cli.bad-pixels"))
    runs = (f".{kind}" for kind in requests.RUN_KINDS)
    _add_output(parser, [*runs, *requests.PROGRAM_SUFFIXES.values(), *LEVEL_SUFFIXES], say)
    add("--step", metavar="N|end", type=step, help=say("cli.step"))
    add("--unit", choices=list(map(str, Unit)), default="step", help=say("cli.unit"))
    add("--size", metavar="WxH", type=pixels, help=say("cli.pixels"))
    add("--aspect", choices=requests.ASPECTS, help=say("cli.aspect"))
    add("--board", action="store_true", help=say("cli.board"))
    add("--shape", choices=list(map(str, Shape)), default="level", help=say("cli.shape"))
    add("--frames", metavar="N", type=int, help=say("cli.frames"))


def _add_worksheet_options(parser: Parser, say: Words) -> None:
    from visualizer.features.export import requests

    add = parser.add_argument
    add("level", metavar="LEVEL", nargs="?", help=say("cli.sheet-level"))
    _add_output(parser, [".pdf"], say)
    add("--copies", metavar="N", type=int, default=1, help=say("cli.copies"))
    add("--seed", metavar="N", type=int, help=say("cli.seed"))
    add("--vary", action="store_true", help=say("cli.vary"))
    add("--kind", choices=("maze", "graph"), default="maze", help=say("cli.sheet-kind"))
    add("--paper", type=str.lower, choices=requests.PAPERS, default="a4", help=say("cli.paper"))


def _add_check_options(parser: Parser, say: Words) -> None:
    def seconds(text: str) -> float:
        if not (re.fullmatch(r"[0-9]{0,3}\.?[0-9]+", text) and 0.1 <= float(text) <= 600):
            raise argparse.ArgumentTypeError(say("cli.bad-timeout"))
        return float(text)

    add = parser.add_argument
    add("script", metavar="PROGRAM", type=Path, help=say("cli.script"))
    add("level", metavar="INPUT", nargs="?", help=say("cli.input"))
    reference = parser.add_mutually_exclusive_group().add_argument
    reference("--expect", metavar="FILE", type=Path, help=say("cli.expect"))
    reference("--against", metavar="PROGRAM", type=Path, help=say("cli.against"))
    _add_output(parser, [".csv"], say, is_required=False)
    add("--show", action="store_true", help=say("cli.show"))
    add("--search", action="store_true", help=say("cli.search"))
    add("--timeout", metavar="SECONDS", type=seconds, default=SECONDS, help=say("cli.timeout"))


def _add_generator_options(parser: Parser, say: Words) -> None:
    from levels.generators import KINDS

    _add_output(parser, LEVEL_SUFFIXES, say)
    add, size = parser.add_argument, partial(_pair, say("cli.bad-size"))
    add("kind", choices=KINDS, help=say("cli.kind"))
    add("--size", metavar="ROWSxCOLS", type=size, help=say("cli.size"))
    add("--nodes", metavar="N", type=int, help=say("cli.nodes"))
    add("--loops", metavar="SHARE", type=float, help=say("cli.loops"))
    add("--seed", metavar="N", type=int, help=say("cli.seed"))


def _add_level_options(parser: Parser, say: Words) -> None:
    add = parser.add_argument
    add("--start", metavar="NODE", help=say("cli.start"))
    add("--goal", metavar="NODE", help=say("cli.goal"))
    add("--format", choices=FORMATS, help=say("cli.format"))
    add("--wall", type=int, choices=(0, 1), help=say("cli.wall"))
    add("--symbols", metavar="ROLE=SYMBOL,…", help=say("cli.symbols"))
    add("--problem", metavar="NAME", help=say("cli.problem"))
    add("--case", metavar="N", type=int, help=say("cli.case"))
    add("--sheet", metavar="NAME", help=say("cli.sheet"))
    add("--anyway", action="store_const", const=True, help=say("cli.anyway"))
    add("--moves", choices=MOVES, help=say("cli.moves"))
    add("--order", help=say("cli.order"))
    add("--break-walls", metavar="K", type=int, help=say("cli.break-walls"))
    add("--algorithm", choices=ALGORITHMS, default="bfs", help=say("cli.algorithm"))
    direction = parser.add_mutually_exclusive_group()
    for flag, value in (("directed", True), ("undirected", False)):
        direction.add_argument(
            f"--{flag}", dest="directed", action="store_const", const=value, help=say(f"cli.{flag}")
        )
