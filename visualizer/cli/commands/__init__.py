"""A file for each command, with a function `run`. Only the one that was typed is loaded."""
