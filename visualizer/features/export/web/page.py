"""The file: a template with the player, its styles, and the recording that it plays."""

import json
import zlib
from base64 import b64encode
from dataclasses import fields, replace
from hashlib import sha256
from pathlib import Path
from string import Template

from engine.progress import Report
from visualizer.features.export import ExportResult
from visualizer.features.export.requests import RunExport
from visualizer.features.export.vector.svg import hex_of
from visualizer.features.export.web import stills
from visualizer.features.export.web.markup import Html, joined, sections, tag
from visualizer.features.export.web.recording import Recording
from visualizer.ui.theme import THEMES

SPEEDS, USUAL_SPEED = (0.5, 1, 2, 5, 15, 50), 2
"""In steps a second."""
STILLS_ROOM, EASILY_SENT = 300_000, 930_000
"""Bytes. The still pictures give way before the file reaches a megabyte."""
_WORDS = {
    **{name: f"command.{name}" for name in ("first", "back", "play", "forward", "last")},
    **{name: f"web.{name}" for name in ("enlarge", "slider", "speed", "explore")},
    "no_scripts": "web.no-scripts",
    "back_to_lesson": "lesson.return",
    "playing": "group.play",
}


def web_page(request: RunExport, report: Report) -> ExportResult:
    recording, say = Recording(replace(request, camera=None), report), request.say
    script, packed = _source("player.js"), _packed(recording.contents)
    room = min(STILLS_ROOM, EASILY_SENT - len(packed))
    values = {name: say(key) for name, key in _WORDS.items()} | {
        "language": request.language,
        "theme": request.theme,
        "title": request.title,
        "colors": _colors(request.theme),
        "style": Html(_source("player.css")),
        "script": Html(script),
        "script_hash": "sha256-" + b64encode(sha256(script.encode()).digest()).decode(),
        "speeds": joined(
            tag(
                "option", say("web.rate", rate=rate), value=rate, selected=rate == USUAL_SPEED or ""
            )
            for rate in SPEEDS
        ),
        "still": stills.articles(recording.stills, room, say),
        "panels": sections({}, recording.reel.panels),
        "recording": packed,
    }
    escaped = {name: joined([value]) for name, value in values.items()}
    data = Template(_source("page.html")).substitute(escaped).encode(errors="replace")
    return ExportResult(data, recording.remark(size=len(data) // 1000 + 1))


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _colors(name: str) -> str:
    colors = ((field.name, getattr(THEMES[name], field.name)) for field in fields(THEMES[name]))
    return " ".join(f"--{key}: {hex_of(color)};" for key, color in colors if type(color) is tuple)


def _packed(contents: object) -> str:
    """As base64, no caption or name can end the element that holds it."""
    text = json.dumps(contents, ensure_ascii=False, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()
