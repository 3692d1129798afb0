"""The Python API in one page. From the checkout, run: python -m docs.example"""

import levels
from engine import Dequeue, Graph, Grid, Mark, Problem, bfs, solve

# Watch a search, an event at a time.
graph = Graph.from_edges([("0", "1"), ("0", "2"), ("1", "2"), ("2", "3")])
for event in bfs(graph, starts=["0"], goals={"3"}):
    match event:
        case Dequeue(node):
            print("dequeue", node)
        case Mark(node, parent):
            print("  mark", node, "from", parent)

# Or ask only for the answer.
answer = solve(Problem(graph, starts=["0"], stops=[["3"]]))
print(" -> ".join(answer.path or []))

# A maze's nodes are (row, col) cells.
grid = Grid.from_rows(["..#", "#..", "..."])
print(solve(Problem(grid, starts=[(0, 0)], stops=[[(2, 2)]])).moves, "moves")

# Levels come from files, from text, or bundled by name.
tour = solve(levels.load("cheese").problem)
print("legs:", [leg.moves for leg in tour.legs])
try:
    levels.parse("2 3 1\nS.1\n.?.")
except levels.LevelError as error:
    print(error.code, "at line", error.line, "column", error.column)
