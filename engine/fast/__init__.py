"""Plain BFS on big levels, through scipy.

The generator in engine/bfs.py is the definition, and this must give exactly what it would.
scipy does not document its queue order, so tests/engine/test_fast.py compares the two.
"""
