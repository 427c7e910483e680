"""A wrong solution to boj-14442, for `gridbreak hunt` to catch."""

import sys
from collections import deque


def main() -> int:
    header, *grid = sys.stdin.read().splitlines()
    rows, cols, budget = map(int, header.split())
    queue, seen = deque([(0, 0, 0, 1)]), {(0, 0)}
    while queue:
        row, col, broken, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return cells
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen and broken + int(grid[r][c]) <= budget:
                seen.add((r, c))
                queue.append((r, c, broken + int(grid[r][c]), cells + 1))
    return -1


print(main())
