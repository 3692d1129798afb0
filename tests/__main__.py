"""`python -m tests` runs pytest, after setting up the libraries if they are missing."""

import os
import sys

from visualizer.bootstrap import CHECKOUT, ensure_libraries

os.chdir(CHECKOUT)
ensure_libraries(["-m", "tests", *sys.argv[1:]], extra="test")

import pytest  # noqa: E402

sys.exit(pytest.main(sys.argv[1:]))
