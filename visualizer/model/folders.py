"""Where the program keeps its own files. No folder needs admin rights."""

import os
from pathlib import Path


def home() -> Path:
    """BREADTHCRUMBS_HOME overrides the system's place, for a copy on a USB stick."""
    if override := os.environ.get("BREADTHCRUMBS_HOME"):
        return Path(override)
    from platformdirs import user_data_path

    return user_data_path("breadthcrumbs", appauthor=False)
