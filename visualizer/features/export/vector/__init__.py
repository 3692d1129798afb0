"""The window's own views as shapes, and a writer of those shapes for each kind of file."""
