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


show(list, i[1])
show(s[1].update, [8, 134, 4, 130, 0, 126, 252, 122, 248, 118, 244, 114, 240, 110, 236, 106, 232, 102, 228, 98, 224, 94, 220, 90, 216, 86, 212, 82, 208, 78, 204, 74, 200, 70, 196, 66, 192, 62, 188, 58, 184, 54, 180, 50, 176, 46, 172, 42, 168, 38, 164, 34, 160, 30, 156, 26, 152, 22, 148, 18, 144, 14, 140, 10, 136, 6, 132, 2, 128, 254])
show(d[1].__setitem__, ([126],), -256)
show(s[0].symmetric_difference_update, s[2])
show(d[0].__sizeof__)
show(d[0].keys)
keep(d, 1, d[1].fromkeys, [([3],), ([3],), ([10],), ([24],), ([66],), ([122],), ([213],), ([90],)])
keep(d, 1, d[1].fromkeys, [([54],), ([54],), ([61],), ([75],), ([117],), ([173],), ([8],), ([141],)])
keep(d, 1, d[1].fromkeys, [([105],), ([105],), ([112],), ([126],), ([168],), ([224],), ([59],), ([192],)])
keep(d, 1, d[1].fromkeys, [([156],), ([156],), ([163],), ([177],), ([219],), ([19],), ([110],), ([243],)])
keep(d, 1, d[1].fromkeys, [([207],), ([207],), ([214],), ([228],), ([14],), ([70],), ([161],), ([38],)])
keep(d, 1, d[1].fromkeys, d[0], 128)
show(d[1].__eq__, d[1])
keep(i, 2, s[3].__iter__)
show(d[1].pop, 11, u'k128')
keep(d, 1, d[1].fromkeys, d[0], 'k0')
show(s[0].difference_update, [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37, 39, 41, 43, 45, 47, 49, 51, 53, 55, 57, 59, 61, 63, 65, 67, 69, 71, 73, 75, 77, 79, 81, 83, 85, 87, 89, 91, 93, 95, 97, 99, 101, 103, 105, 107, 109, 111, 113, 115, 117, 119, 121, 123, 125, 127, 129, 131, 133, 135, 137, 139])
show(d[1].__len__)
show(d[1].update, [(0, 0), (126, 1), (252, 2), (122, 3), (248, 4), (118, 5), (244, 6), (114, 7), (240, 8), (110, 9), (236, 10), (106, 11), (232, 12), (102, 13), (228, 14), (98, 15), (224, 16), (94, 17), (220, 18), (90, 19)])
show(s[1].difference_update, s[0])
show(d[0].__delitem__, 2)
show(s[0].update, d[1])
show(s[1].__sizeof__)
show(d[0].__len__)
show(d[0].get, ([0],), 129024)
show(d[0].__len__)
keep(d, 0, d[0].fromkeys, d[1], (0,))
keep(i, 1, d[1].iterkeys)
show(d[1].update, d[0])
show(d[1].keys)
show(d[1].keys)
show(d[1].keys)
show(d[1].keys)
show(d[2].clear)
show(s[0].discard, 0)
show(d[3].__delitem__, ([2],))
show(s[1].add, 128)
show(d[0].clear)
show(d[1].__delitem__, 6)
show(s[1].difference_update, [([126],), ([130],), ([134],), ([138],), ([142],), ([146],), ([150],), ([154],)])
keep(d, 0, d[0].fromkeys, s[1], 251)
show(d[0].setdefault, 3, 1)
keep(s, 1, s[1].difference, s[1])
keep(s, 1, s[1].union, s[0])
show(d[1].keys)
keep(s, 1, s[1].difference, s[1])
show(shared_items, d[0], d[0])
show(d[0].__contains__, 126)
show(d[0].update, d[0])
show(s[1].__contains__, 128)
show(s[1].update, [([5],), ([5],), ([4],), ([2],), ([252],), ([244],), ([231],), ([212],)])
show(s[0].discard, 8)
show(d[1].__delitem__, 255)
show(d[0].clear)
show(d[2].update, d[1])
show(s[0].discard, ([3],))
show(d[1].__setitem__, ([0],), -5)
show(d[1].__setitem__, 0, 3298534883328)
show(s[1].add, 7)
show(s[0].add, 2)
show(s[0].add, ([127],))
show(d[0].__setitem__, 254, 1)
show(s[0].update, [3, -9, 13312])
show(s[1].isdisjoint, s[1])
show(d[1].update, [(1, 0), (8, 1), (15, 2), (22, 3), (29, 4), (36, 5), (43, 6), (50, 7), (57, 8), (64, 9), (71, 10), (78, 11), (85, 12), (92, 13), (99, 14), (106, 15), (113, 16), (120, 17), (127, 18), (134, 19), (141, 20), (148, 21), (155, 22), (162, 23), (169, 24), (176, 25), (183, 26), (190, 27), (197, 28), (204, 29), (211, 30), (218, 31), (225, 32), (232, 33), (239, 34), (246, 35), (253, 36), (4, 37), (11, 38), (18, 39), (25, 40), (32, 41), (39, 42), (46, 43), (53, 44), (60, 45), (67, 46), (74, 47), (81, 48), (88, 49), (95, 50), (102, 51), (109, 52), (116, 53), (123, 54), (130, 55), (137, 56), (144, 57), (151, 58), (158, 59), (165, 60), (172, 61), (179, 62), (186, 63), (193, 64), (200, 65), (207, 66), (214, 67), (221, 68), (228, 69)])
keep(s, 1, s[1].intersection, [5, 5, 6, 8, 14, 22, 35, 54])
keep(s, 1, s[1].symmetric_difference, d[1])
show(s[0].add, 126)
show(d[0].clear)
show(d[2].__delitem__, ([0],))
show(s[0].pop)
keep(s, 0, s[0].union, s[1])
show(d[1].keys)
show(d[3].__sizeof__)
show(s[0].intersection_update, s[0])
keep(i, 1, s[3].__iter__)
show(s[0].__sizeof__)
show(s[0].discard, 0)
keep(d, 0, d[0].fromkeys, [0, 8, 16, 24, 32, 40, 48, 56])
show(d[1].pop, ([126],), ([254],))
show(s[1].difference_update, s[1])
keep(s, 0, s[0].symmetric_difference, d[1])
show(s[1].__sizeof__)
keep(s, 0, s[0].difference, s[1])
show(d[1].values)
print d + s + l + t
# py27: each
