"""The sentences of the searches that have no single queue from a start, step by step."""

import pytest

import levels
from engine.recording.recorder import record
from engine.recording.search_log import Unit
from tests.sampling import effort
from tests.searches import ON_LISTED, ONE_QUEUE
from tests.truth.naive import OTHER_USES
from tests.truth.sentences import OTHER_GISTS, fits
from tests.truth.worlds import KINDS, world_of
from visualizer.code.listing import rows
from visualizer.locale import words
from visualizer.model.scene import Scene
from visualizer.narration.steps import narrate


def runs(algorithm, seeds):
    for kind in KINDS:
        for world in (world_of(kind, seed) for seed in range(seeds)):
            if (level := levels.parse(world.text)).suits(algorithm):
                yield world, level, record(level.problem_for(algorithm))


def test_each_has_its_naive_twin():
    assert set(OTHER_USES) == set(ON_LISTED) - set(ONE_QUEUE)


@pytest.mark.parametrize("algorithm", OTHER_USES)
def test_every_step_says_what_the_naive_search_did(algorithm):
    for world, level, run in runs(algorithm, effort(1, 4)):
        if run.problem.is_tour:
            continue
        times, steps = run.pauses(Unit.STEP).merged().tolist(), [*OTHER_USES[algorithm](world)]
        assert len(times) == len(steps) or steps[-1][0] in ("stuck", "meet", "both")
        for time, (kind, facts) in zip(times, steps, strict=False):
            gist = [text.format(**facts) for text in OTHER_GISTS[algorithm][kind]]
            for language in ("en", "ko"):
                sentence = narrate(Scene(level, run, time), words(language))
                assert fits(sentence, language, [gist]), (sentence, gist)


@pytest.mark.parametrize("algorithm", OTHER_USES)
def test_every_size_of_step_has_a_whole_sentence_and_one_current_line(algorithm):
    for _, level, run in runs(algorithm, 1):
        for unit, language in zip(Unit, ("en", "ko") * 2, strict=True):
            for time in run.pauses(unit).merged().tolist():
                scene = Scene(level, run, time, unit)
                assert "None" not in narrate(scene, words(language))
                assert sum(row.is_current for row in rows(scene, "pseudo")) == 1
