"""A solution to swim.toml with a mistake in it: it keeps one visited flag for each cell."""

from collections import deque


def solve() -> int:
    rows, _cols, breath = map(int, input().split())
    grid = {(row, col): cell for row in range(rows) for col, cell in enumerate(input())}
    start = next(place for place, cell in grid.items() if cell == "S")
    visited = {start}
    queue = deque([(start, breath, 0)])
    while queue:
        (row, col), left, moves = queue.popleft()
        if grid[row, col] == "E":
            return moves
        for place in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            cell = grid.get(place, "#")
            if cell != "#" and place not in visited and left >= (cell == "~"):
                visited.add(place)
                queue.append((place, left - (cell == "~"), moves + 1))
    return -1


print(solve())
