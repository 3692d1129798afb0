"""The colours. Text keeps a contrast of 4.5:1 with what it stands on; a test measures that."""

from dataclasses import dataclass
from typing import TypeAlias

Color: TypeAlias = tuple[int, int, int]


def rgb(code: int) -> Color:
    return code >> 16, code >> 8 & 255, code & 255


def mix(first: Color, second: Color, share: float) -> Color:
    """From the first colour at share 0 to the second at share 1."""
    if first is second:
        return first
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Theme:
    background: Color
    panel: Color
    ink: Color
    muted: Color
    line: Color
    accent: Color
    highlight: Color
    hover: Color
    floor: Color
    wall: Color
    mud: Color
    mud_ink: Color
    edge: Color
    done: Color
    far: Color
    """Done nodes go from the one to the other with their distance."""
    hues: list[Color]
    """For islands, for the two colours and for a second wave. Ink can be read on each."""
    arrow: Color
    current: Color
    path: Color
    on_strong: Color
    """Text on accent, current and path."""
    queued: Color = (255, 200, 69)
    on_queued: Color = (22, 27, 44)
    seam: float = 0.24
    """How much of the wall's colour the line between two cells has."""


THEMES = {
    "light": Theme(
        background=rgb(0xE4E8EF),
        panel=rgb(0xFFFFFF),
        ink=rgb(0x161B2C),
        muted=rgb(0x4A546A),
        line=rgb(0xB4BCCC),
        accent=rgb(0x1757C2),
        highlight=rgb(0xFFEDB8),
        hover=rgb(0x6D28D9),
        floor=rgb(0xFFFFFF),
        wall=rgb(0x141927),
        mud=rgb(0xE2C79E),
        mud_ink=rgb(0x7A4A14),
        edge=rgb(0x7F89A0),
        done=rgb(0xD2E5FC),
        far=rgb(0x69A0EE),
        hues=list(map(rgb, (0x9CC8F7, 0xFBB193, 0x93DCAE, 0xCDB8F5, 0x86DCE4, 0xF7B5D6, 0xCBE28A))),
        arrow=rgb(0x1B4A94),
        current=rgb(0xB81F6B),
        path=rgb(0x00734C),
        on_strong=rgb(0xFFFFFF),
    ),
    "dark": Theme(
        background=rgb(0x0E1119),
        panel=rgb(0x1B2030),
        ink=rgb(0xF2F5FB),
        muted=rgb(0xB0B9CD),
        line=rgb(0x4B5470),
        accent=rgb(0x7DB1FF),
        highlight=rgb(0x40381C),
        hover=rgb(0xD0B0FF),
        floor=rgb(0x586076),
        wall=rgb(0x030408),
        mud=rgb(0x6B4A24),
        mud_ink=rgb(0xF0C48C),
        edge=rgb(0x7C86A0),
        done=rgb(0x1F4278),
        far=rgb(0x2463D6),
        hues=list(map(rgb, (0x1F56B0, 0xA5421A, 0x176E40, 0x6A3FC0, 0x0B6A78, 0x9A2B66, 0x5C6A0E))),
        arrow=rgb(0xB4D3FF),
        current=rgb(0xFF80BD),
        path=rgb(0x3FDBA5),
        on_strong=rgb(0x0E1119),
    ),
}
