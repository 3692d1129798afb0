"""A file for each panel and each board. Views hold caches, never truth."""
