# Methods of several classes at one call site, properties, slots and super().
import sys


class Shape(object):
    sides = 0

    def __init__(self, size):
        self.size = size
        self.uses = 0

    def use(self):
        self.uses += 1
        return self.area() + self.sides

    @property
    def double(self):
        return self.size * 2


class Square(Shape):
    sides = 4

    def area(self):
        return self.size * self.size


class Triangle(Shape):
    sides = 3

    def area(self):
        return self.size * self.size // 2


class Tile(Square):
    def __init__(self, size):
        super(Tile, self).__init__(size + 1)


class Tally(object):
    __slots__ = 'count', 'total'


def main():
    tally = Tally()
    tally.count = tally.total = 0
    for size in xrange(15000):
        shapes = [Square(size), Triangle(size), Tile(size)]
        for shape in shapes * 6:
            tally.count += isinstance(shape, Square)
            tally.total += shape.use() + shape.double
    print tally.count, tally.total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 12):
    main()
