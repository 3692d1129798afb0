"""Tells a key that is pressed anew from one that only repeats."""

import pygame

from visualizer.app import keyboard
from visualizer.model.workspace import Workspace


class HeldKeys:
    def __init__(self) -> None:
        self._down: set[int] = set()

    def lets_through(self, event: pygame.Event, workspace: Workspace) -> bool:
        """A key held a moment too long must not answer the dialog that it has just opened.

        During a slow frame pygame goes on repeating a key that has long been let go.
        """
        if event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        elif event.type == pygame.KEYDOWN and event.key in self._down:
            is_still_held = pygame.key.get_pressed()[event.key]
            return is_still_held and keyboard.repeats(workspace, keyboard.chord_of(event))
        elif event.type == pygame.KEYDOWN and event.key != pygame.K_UNKNOWN:
            self._down.add(event.key)
        return True
