"""The window and the command line. Nothing in this package is public API."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or it would be in every output
