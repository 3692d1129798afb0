"""The window and the command line. Nothing in this package is public API."""
