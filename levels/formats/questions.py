"""What is asked when a file has no sure reading, and which readings are offered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from levels.errors import LevelError
from levels.formats import readers
from levels.formats.mazes import fallback
from levels.formats.mazes.legend import briefly
from levels.formats.reading import Ambiguity, Choice, Doubt, Reading
from levels.formats.source import Source
from levels.level import Level
from levels.options import Options


def about_formats(names: list[str], source: Source, options: Options) -> Ambiguity:
    # If one of these fails, the file has a fault. The others do not win by that.
    choices = [c for name in names for c in _choices(source, replace(options, format=name))]
    # A 0/1 maze may leave its wall open too, and `--wall` settles both questions.
    asked = [c.options for c in choices]
    flags = [
        f"--format {o.format}" if o.wall == options.wall else f"--wall {o.wall}" for o in asked
    ]
    first, second = ", ".join(flags[:-1]), flags[-1]
    line = source.lines[0].number
    return Ambiguity("which-format", line, 1, tuple(choices), first=first, second=second)


def about_doubts(
    doubts: list[Doubt], reading: Reading, source: Source, options: Options
) -> Ambiguity:
    """Tells the first doubt. The readings that have none come before the doubtful one."""
    sure = [
        choice
        for choice in _distinct(_every_choice(source, options), [reading.level])
        if not choice.reading.doubts
        and not (reading.legend and choice.reading.format in readers.LISTS)
    ]
    doubt = doubts[0]
    if doubt.code == "rather-a-grid":
        sure.insert(0, _as_it_stands(readers.read_as("symbols", source, options), options))
    choices = (*sure, *_problems(source), _as_it_stands(reading, options))
    question = Ambiguity(doubt.code, doubt.line, doubt.column, choices, **doubt.details)
    question.given = options
    return question


def with_problems(refusal: LevelError, source: Source, options: Options) -> LevelError:
    """What no format can read for sure may be the input of a judge's problem."""
    if not fallback.is_about_text(refusal) or options.format or not (problems := _problems(source)):
        return refusal
    choices = (*(refusal.choices if isinstance(refusal, Ambiguity) else ()), *problems)
    question = Ambiguity(refusal.code, refusal.line, refusal.column, choices, **refusal.details)
    question.given = options
    return question


def other_choices(source: Source, options: Options, seen: list[Level]) -> list[Choice]:
    """The problems that the file fits come last, but for the one that is named."""
    unnamed = replace(options, problem=None, case=None)
    problems = [each for each in _problems(source) if each.options.problem != options.problem]
    return [*map(_accepted, _distinct(_every_choice(source, unnamed), seen)), *problems]


def _as_it_stands(reading: Reading, options: Options) -> Choice:
    """Guessed roles are spelled out, so that they can be corrected."""
    if not (legend := reading.legend) or not (legend.unsure or reading.format == "symbols"):
        return _accepted(Choice(replace(options, format=reading.format), reading))
    left = tuple(doubt for doubt in reading.doubts if doubt.code == "lost-ends")
    spelled_out = replace(options, symbols=briefly(legend))
    return _accepted(Choice(spelled_out, replace(reading, doubts=left)))


def _problems(source: Source) -> list[Choice]:
    if readers.format_named("image").fit(source):
        return []
    problems = import_module("levels.problems")
    asked = [Options(problem=name) for name in problems.fitting(source)]
    return [Choice(options, problems.read(source, options)) for options in asked]


def _accepted(choice: Choice) -> Choice:
    """Whoever picks a doubtful reading from a list is not asked again."""
    stands = any(doubt.stands(choice.options) for doubt in choice.reading.doubts)
    return choice._replace(options=replace(choice.options, anyway=True)) if stands else choice


def _distinct(choices: Iterator[Choice], seen: list[Level]) -> Iterator[Choice]:
    for choice in choices:
        if choice.reading.level not in seen:
            seen.append(choice.reading.level)
            yield choice


def _choices(source: Source, options: Options) -> tuple[Choice, ...]:
    try:
        return (Choice(options, readers.read_as(str(options.format), source, options)),)
    except Ambiguity as doubt:
        return doubt.choices


def _every_choice(source: Source, options: Options) -> Iterator[Choice]:
    def tried(asked: Options) -> tuple[Choice, ...]:
        # A start or an order that was meant for one reading may make no sense in another.
        bare = Options(asked.format, asked.wall, asked.directed, sheet=asked.sheet)
        for attempt in dict.fromkeys([asked, bare]):
            with suppress(LevelError):
                return _choices(source, attempt)
        return ()

    fitting = []
    with suppress(LevelError):
        fitting = [name for name, fit in readers.fits_of(source).items() if fit]
    fitting += ["characters"] * ("rooms" in fitting)  # the same drawing, counted otherwise
    for name in dict.fromkeys(filter(None, [options.format, *fitting])):
        for choice in tried(replace(options, format=name)):
            yield choice
            asked, notes = choice.options, choice.reading.notes
            if "wall" in notes or "dark" in notes or "light" in notes:
                yield from tried(
                    replace(asked, wall=int(notes.get("wall") == 0 or "dark" in notes))
                )
            elif "directed" in notes or "undirected" in notes:
                yield from tried(replace(asked, directed="undirected" in notes))
