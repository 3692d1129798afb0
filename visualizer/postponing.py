"""Keeps scipy from loading two parts of numpy that nothing here uses."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy as np

UNUSED = ("f2py", "testing")
"""scipy copies every name of numpy, and these two then take a third of its time to import."""


def postpone_unused() -> None:
    """Each stays importable, and is loaded if anything in it is ever asked for."""
    for name in UNUSED:
        spec = None if f"numpy.{name}" in sys.modules else find_spec(f"numpy.{name}")
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            module = sys.modules[spec.name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(np, name, module)
