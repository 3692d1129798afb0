"""Breadthcrumbs. `python main.py` opens the window; `python main.py --help` lists the rest."""

import sys

from visualizer.bootstrap import ensure_libraries

if __name__ == "__main__":
    ensure_libraries([__file__, *sys.argv[1:]])
    from visualizer.start import start

    start()
