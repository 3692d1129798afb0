"""The pages of a lesson, worked out with no window."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.algorithms import ALGORITHMS
from engine.analysis.comparison import Comparison
from engine.events import Node
from engine.progress import Report, part_of, unwatched
from engine.recording.back_trace import back_trace_from
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from engine.recording.timeline import Timeline
from levels.layout.placing import laid_out
from levels.lessons import cues
from levels.lessons.lesson import Lesson, LessonStop, text_in
from levels.level import Level
from visualizer.locale import Words
from visualizer.model.activity import Card, Tone
from visualizer.model.scene import Scene
from visualizer.model.stage import Stage


@dataclass(frozen=True)
class Page:
    """One still picture: a step of a run, or a stop of a lesson before or after its answer."""

    scene: Scene
    comparison: Comparison
    stage: Stage = field(default_factory=Stage)
    lit: tuple[Node, ...] = ()
    card: Card | None = None
    """A lesson's words, in place of the step's own sentence."""
    stop: LessonStop | None = None
    is_answered: bool = False


def page_order(lesson: Lesson) -> list[tuple[int, bool]]:
    """Each page's stop, and whether it is answered. A stop with an answer has two pages."""
    return [
        (number, is_answered)
        for number, stop in enumerate(lesson.stops)
        for is_answered in ((False, True) if stop.answer or stop.then else (False,))
    ]


def lesson_pages(level: Level, say: Words, report: Report = unwatched) -> Iterator[Page]:
    assert level.lesson
    pictures, order = StopPictures(level), page_order(level.lesson)
    for done, (number, is_answered) in enumerate(order):
        part = part_of(report, done / len(order), 1 / len(order))
        page = pictures.page(level.lesson.stops[number], is_answered, part)
        yield replace(page, card=card_of(level.lesson, number, is_answered, say))


class StopPictures:
    """Keeps the boards and the runs that the stops of one lesson share."""

    def __init__(self, level: Level) -> None:
        self._lesson = level.lesson
        self._boards = {"": laid_out(level)}
        self._runs: dict[tuple[str, str], Timeline] = {}

    def page(self, stop: LessonStop, is_answered: bool, report: Report = unwatched) -> Page:
        level = self._board(stop.board)
        comparison = Comparison([self._run(stop, name, report) for name in stop.algorithms])
        time = cues.time_of(cue_of(stop, is_answered), level, comparison.leader)
        unit = stop.unit if len(stop.algorithms) == 1 else Unit.NODE
        plain = Scene(level, comparison.leader, time, unit)
        scene = asked_for(stop, is_answered, plain) or plain
        stage = Stage(stop.panels, has_counts=stop.counts, shape=stop.shape).presented()
        lit = tuple(lit_nodes(stop, is_answered, level))
        return Page(scene, comparison, stage, lit, stop=stop, is_answered=is_answered)

    def _board(self, name: str) -> Level:
        if name not in self._boards:
            assert self._lesson
            self._boards[name] = laid_out(self._lesson.boards[name])
        return self._boards[name]

    def _run(self, stop: LessonStop, algorithm: str, report: Report) -> Timeline:
        """As in the window, the level's usual search stands in for one that does not suit."""
        level = self._board(stop.board)
        can_be_shown = len(stop.algorithms) == 1 or ALGORITHMS[algorithm].finds_path
        if not (level.suits(algorithm) and can_be_shown):
            algorithm = level.problem.algorithm
        if (stop.board, algorithm) not in self._runs:
            self._runs[stop.board, algorithm] = record(level.problem_for(algorithm), report)
        return self._runs[stop.board, algorithm]


def cue_of(stop: LessonStop, is_answered: bool) -> str:
    return (stop.then if is_answered else "") or stop.at


def lit_nodes(stop: LessonStop, is_answered: bool, level: Level) -> list[Node]:
    nodes = (
        cues.node_of(label, level) for label in (stop.then_light if is_answered else stop.light)
    )
    return [node for node in nodes if node is not None]


def asked_for(stop: LessonStop, is_answered: bool, scene: Scene) -> Scene | None:
    """What the cue asks to see at that step, if it is not the plain step."""
    if len(stop.algorithms) > 1:
        return None
    cue = cue_of(stop, is_answered)
    node = cues.node_of(cues.traces_back(cue), scene.level)
    if scene.snapshot.mark_row(node) is not None:
        traced = back_trace_from(scene.timeline, scene.time, node)
        return Scene(scene.level, traced, len(traced) - 1, is_side_trace=True)
    return replace(scene, unit=Unit.NODE) if cues.sums_up(cue) else None


def card_of(lesson: Lesson, number: int, is_answered: bool, say: Words) -> Card:
    stop = lesson.stops[number]
    text, question, answer = (
        text_in(words, say.language) for words in (stop.text, stop.question, stop.answer)
    )
    label = say("lesson.label", number=number + 1, count=len(lesson.stops))
    if is_answered and answer:
        return Card(label, question, answer, Tone.RIGHT)
    return Card(label, text, question, Tone.ASKING)
