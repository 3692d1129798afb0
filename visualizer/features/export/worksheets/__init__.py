"""Exercises on paper, and their answer keys."""
