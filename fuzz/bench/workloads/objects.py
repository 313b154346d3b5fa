# Operators of a class, and many small objects that the collector must look at.
import sys


class Vector(object):
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)

    def __lt__(self, other):
        return self.x < other.x

    def __getitem__(self, index):
        return self.y if index else self.x


class Node(object):
    def __init__(self, depth):
        self.children = [Node(depth - 1), Node(depth - 1)] if depth else []

    def __len__(self):
        return 1 + sum(map(len, self.children))


def main():
    kept = Node(14)
    print len(kept), sum(len(Node(8)) for _ in range(40))
    position, speed, trail = Vector(0, 0), Vector(1, 2), []
    for i in xrange(50000):
        position = position + speed * (i % 11 - 5)
        if position < speed:
            trail.append(position[1])
    print len(trail), sum(trail)


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 15):
    main()
