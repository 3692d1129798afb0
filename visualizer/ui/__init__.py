"""A small drawing kit on top of pygame. It knows nothing about searching."""
