"""Counts the islands of 1s: a reference for islands.toml."""

rows, cols = map(int, input().split())
land = {(row, col) for row in range(rows) for col, cell in enumerate(input().split()) if cell == "1"}
islands = 0
while land:
    islands += 1
    stack = [land.pop()]
    while stack:
        row, col = stack.pop()
        neighbors = land & {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}
        land -= neighbors
        stack.extend(neighbors)
print(islands)
