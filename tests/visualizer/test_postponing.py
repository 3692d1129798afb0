"""The parts of numpy that are put off stay out of scipy's way, and still work."""

import subprocess
import sys
from pathlib import Path

SCRIPT = """
import sys
from visualizer.postponing import postpone_unused
postpone_unused()
import scipy.sparse.csgraph
assert not [name for name in sys.modules if name.startswith(("numpy.f2py.", "numpy.testing."))]
from numpy.testing import assert_equal
assert_equal([1], [1])
"""


def test_scipy_loads_without_them_and_they_load_on_use():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True, cwd=Path(__file__).parents[2])
