# Makes the calls in Python, and prints a line for each.
d = [{}, {}, {}, {}]
s = [set(), set(), set(), set()]
l = [[], [], [], []]
t = ['', '', '', '']
i = [iter(()), iter(()), iter(()), iter(())]
waiting = []


def keep(bank, index, function, *operands):
    try:
        result = function(*operands)
    except Exception as error:
        print type(error).__name__, repr(str(error))
    else:
        if bank:
            bank[index] = result
        print 'kept' if bank else repr(result)


def show(*call):
    keep(None, None, *call)


def meddle():
    if waiting:
        action = waiting.pop(0)
        if action:
            action()


# What the calls use beside the built-ins. It runs in py27 and in the reference.
class Key(object):
    # Keys with the same n % 4 collide. One with a fault refuses to 'hash' or 'compare', or will 'lie' in a sort.
    def __init__(self, n, fault=None):
        self.n, self.fault = n, fault

    def __repr__(self):
        return 'Key(%d, %r)' % (self.n, self.fault)

    def use(self, purpose):
        meddle()
        if self.fault == purpose:
            raise ArithmeticError(self.n)

    def __hash__(self):
        self.use('hash')
        return self.n % 4

    def __eq__(self, other):
        self.use('compare')
        return isinstance(other, Key) and self.n == other.n

    def __lt__(self, other):
        self.use('compare')
        if not isinstance(other, Key):
            return NotImplemented
        return (self.n + other.n) % 3 == 0 if self.fault == 'lie' else self.n < other.n

    # As a sort's key, or as its comparison.
    def __call__(self, *items):
        self.use('compare')
        ranks = [hash(item) % (self.n + 1) for item in items]
        return sum(ranks) % 3 - 1 if self.fault == 'lie' else cmp(*ranks) if ranks[1:] else ranks[0]

    def __del__(self, meddle=meddle):
        meddle()


# The VM appends in place to a str that only one variable holds.
def grow(text, tail):
    text = text + tail
    text += tail
    hash(text)
    text += tail
    return text


def twins(left, right):
    return intern(left) is intern(right)


def shared_items(left, right):
    return left.viewitems() & right.viewitems(), left.viewkeys() <= right.viewkeys()


show(l[0].extend, i[3])
show(l[1].pop, 11)
show(l[1].__delitem__, slice(1, 1, None))
show(l[1].__delslice__, 126, 9223372036854775807)
show(l[0].sort, ([252],))
keep(i, 0, l[1].__reversed__)
show(l[1].__setslice__, -3, 35, l[0])
show(l[3].reverse)
show(i[1].next)
show(l[0].reverse)
show(l[2].extend, [u'k1', u'k1', u'k254'])
show(l[1].extend, [([0],), ([3],), ([6],), ([9],), ([12],), ([15],), ([18],), ([21],)])
keep(i, 1, l[0].__reversed__)
show(l[1].__len__)
show(l[1].append, ([255],))
show(l[0].__getitem__, 0)
keep(l, 0, l[1].__getslice__, -1, -3)
show(l[3].extend, [11.0, 22.0, 33.0, 44.0, 55.0, 66.0, 77.0, 88.0, 99.0, 110.0, 121.0, 132.0, 143.0, 154.0, 165.0, 176.0, 187.0, 198.0, 209.0, 220.0])
keep(l, 2, l[0].__mul__, 1)
show(l[3].extend, [u'k251', 86L, 177.0, (12,), u'k103', 194L, 29.0, (120,), u'k211', 46L, 137.0, (228,), u'k63', 154L, 245.0, (80,), u'k171', 6L, 97.0, (188,)])
show(l[0].reverse)
show(l[1].__len__)
show(l[0].extend, [u'k10', u'k10', u'k7'])
show(min, l[1])
show(l[0].insert, -9223372036854775808, 0)
show(l[1].pop, 2)
show(l[1].index, Key(0), 0, 2)
show(l[0].append, 2.0)
show(l[1].__imul__, 3)
show(l[0].__getitem__, -5)
show(l[1].__imul__, 3)
keep(i, 0, l[0].__reversed__)
show(l[1].__delitem__, 2)
show(l[1].remove, 127.0)
show(l[0].count, 32L)
show(l[3].__sizeof__)
show(l[2].__imul__, -9223372036854775808)
show(tuple, l[2])
show(l[3].sort, None, None, 0)
show(l[3].__setitem__, slice(9, 33, 1), l[0])
show(l[0].pop, 2)
show(l[0].index, 254, 26, 1)
show(l[3].__setitem__, slice(5, 2, 1), l[1])
show(l[2].pop, 3)
show(l[1].__len__)
show(min, l[0])
show(l[0].__imul__, 9223372036854775807)
show(l[2].pop, 10)
show(l[3].__setitem__, slice(3, 16, 1), l[2])
show(l[1].sort, None, None, 1)
show(tuple, l[0])
show(l[0].sort, None, None, 1)
show(l[1].__len__)
show(l[3].__setitem__, slice(None, 11, 0), l[3])
show(l[1].__setitem__, slice(9, 6, 5), l[1])
show(l[0].pop, 5)
show(l[3].pop, -9223372036854775808)
show(l[1].sort, None, None, 1)
show(l[2].__contains__, 255)
show(l[3].__setitem__, slice(3, 32, 4), l[0])
show(l[2].__imul__, 9223372036854775807)
keep(l, 2, list, i[3])
show(l[0].__imul__, 75)
keep(l, 0, list, i[3])
show(min, l[0])
show(l[0].__setitem__, slice(6, 6, 5), l[0])
show(tuple, l[2])
show(l[3].__iadd__, l[0])
show(l[3].__imul__, 0)
keep(l, 2, list, i[0])
show(l[1].__contains__, 258048)
show(l[0].__len__)
show(l[3].__iadd__, l[2])
show(l[0].__setitem__, slice(-4, 2, 5), l[3])
show(l[2].pop, 9223372036854775807)
show(l[1].__len__)
keep(l, 2, list, i[3])
show(l[3].sort, None, None, 0)
show(l[3].pop, 1)
print d + s + l + t
# py27: each
