"""Runs someone's own BFS program, and judges it. Read checking.py first."""

SECONDS = 5.0
"""How long a script may run, unless someone says otherwise."""
MOST_BYTES = 500_000
"""Of a script's source."""
SCRIPT = "script"
"""The name of a script's run, where an algorithm's name would stand."""
