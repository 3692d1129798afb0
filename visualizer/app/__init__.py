"""The running program: the window, its loop, and input."""
