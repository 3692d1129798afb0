"""Each figure beside its baseline. Run `python -m benchmarks`; see docs/performance.md."""

from visualizer.start import tune

tune()
