"""The window and the command line. Nothing in this package is public API."""

import os

# numpy and scipy would each start a pool of threads that nothing here has work for.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
