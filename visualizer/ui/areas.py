"""Layout by slicing: each function takes a strip off an area, which shrinks."""

from pygame import FRect


def take_top(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.y, area.w, height)
    area.update(area.x, area.y + height + gap, area.w, area.h - height - gap)
    return strip


def take_bottom(area: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.bottom - height, area.w, height)
    area.h -= height + gap
    return strip


def take_left(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.x, area.y, width, area.h)
    area.update(area.x + width + gap, area.y, area.w - width - gap, area.h)
    return strip


def take_right(area: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(area.right - width, area.y, width, area.h)
    area.w -= width + gap
    return strip


def centred(centre: tuple[float, float], width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
