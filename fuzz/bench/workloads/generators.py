# Pipelines, recursion and send().
import sys


def walk(tree):
    if tree:
        left, value, right = tree
        for item in walk(left):
            yield item
        yield value
        for item in walk(right):
            yield item


def grow(low, high):
    middle = (low + high) // 2
    return (grow(low, middle), middle, grow(middle + 1, high)) if low < high else None


def running_total():
    total = 0
    while True:
        total += yield total


def queens(size, placed=()):
    if len(placed) == size:
        yield placed
        return
    for column in range(size):
        if all(column != other and abs(column - other) != len(placed) - row for row, other in enumerate(placed)):
            for solution in queens(size, placed + (column,)):
                yield solution


def main():
    tree, totals = grow(0, 5000), running_total()
    next(totals)
    for _ in range(25):
        for square in (n * n for n in walk(tree) if n % 3):
            total = totals.send(square)
    print total, sum(1 for _ in queens(8))


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 20):
    main()
