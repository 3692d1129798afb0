"""A pytest plugin that uses every core, unless one process is asked for or would be quicker."""

from pathlib import Path

import pytest

NEED_ONE_PROCESS = "usepdb", "trace", "collectonly", "stepwise", "lf", "keyword"


def wants_every_core(option):
    is_chosen = getattr(option, "numprocesses", 0) is not None or option.tx
    is_watched = option.capture == "no" or any(vars(option).get(o) for o in NEED_ONE_PROCESS)
    files = {Path(name.partition("::")[0]) for name in option.file_or_dir}
    return not (is_chosen or is_watched or (len(files) == 1 and files.pop().is_file()))


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    if wants_every_core(config.option):
        config.option.numprocesses = "auto"
        if config.option.dist == "no":  # this way a file's tests mostly share one process
            config.option.dist = "worksteal"
    return (yield)
