"""Big levels: plain BFS through scipy, and the other searches through a tape.

The generators are the definition, and these must give exactly what they would.
scipy does not document its queue order, so tests/engine/test_fast.py compares the two.
"""
