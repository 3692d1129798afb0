"""Making a lesson in the window, by pointing."""
