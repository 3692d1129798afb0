import gc
import math
import os
from collections import defaultdict
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings

from tests import sampling

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle threads spin whenever numpy is imported


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="try every case, and not a sample")


def pytest_configure(config):
    config.addinivalue_line("markers", "sampled(most): run each value, not each combination")
    config.addinivalue_line("markers", "pinned: a case that is in every sample")
    config.addinivalue_line("markers", "slow: outside CI, run a quarter of the cases")
    sampling.is_thorough = config.option.thorough
    settings.register_profile(
        "seeded",
        max_examples=sampling.effort(25, 100),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")
    gc.set_threshold(20_000)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Comes after `-k`, so that the sample is one of what was asked for."""
    if sampling.is_thorough:
        return
    _thin(config, items, "sampled", lambda _, mark: mark.kwargs)
    if not os.environ.get("CI"):
        _thin(config, items, "slow", lambda cases, _: {"most": math.ceil(len(cases) / 4)})


def _thin(config, items, mark, limit):
    sweeps, left_out = defaultdict(list), set()
    for item in items:
        if item.get_closest_marker(mark):
            sweeps[item.function].append(item)
    for function, cases in sweeps.items():
        most = limit(cases, cases[0].get_closest_marker(mark))
        left_out |= set(cases) - set(sampling.sample(cases, function.__name__, **most))
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    gc.freeze()  # the modules are no garbage


@pytest.fixture(autouse=True)
def fresh_user(monkeypatch, tmp_path):
    monkeypatch.setenv("BREADTHCRUMBS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command line in this process: gives the status, the output and the errors."""
    from visualizer.cli import main

    # However slow the machine is, no line of progress is due.
    monkeypatch.setattr(import_module("visualizer.cli.progress_line"), "monotonic", lambda: 0)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def low_cap(monkeypatch):
    monkeypatch.setattr("engine.recording.recorder.MOST_DEQUEUES", 40)
