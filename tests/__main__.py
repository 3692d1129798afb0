"""`python -m tests` runs pytest, after setting up the libraries if they are missing."""

import os
import sys

from visualizer.bootstrap import CHECKOUT, ensure_libraries

os.chdir(CHECKOUT)
ensure_libraries(["-m", "tests", *sys.argv[1:]], extra="test")

import compileall  # noqa: E402

import pytest  # noqa: E402

from tests import parallel  # noqa: E402

# Many tests start the program. Where Python is told to keep no bytecode, each would compile it.
for package in ("engine", "levels", "visualizer"):
    compileall.compile_dir(package, quiet=2)

sys.exit(pytest.main(sys.argv[1:], plugins=[parallel]))
