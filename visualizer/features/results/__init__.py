"""A learner saves a search by hand, and the teacher gets a report on the class."""

import re

FORMAT = "breadthcrumbs result"
HEAD = 1024
"""So many bytes tell a result from another file."""


def is_result(data: bytes) -> bool:
    """Without its zero bytes, UTF-16 spells these words as UTF-8 does."""
    head = data[:HEAD].replace(b"\0", b"")
    return bool(re.search(rf"format\s*=\s*.{{1,3}}{FORMAT}".encode(), head))
