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


show(shared_items, d[3], d[3])
keep(d, 0, d[0].fromkeys, d[3], 9895604649984)
show(s[0].update, [Key(128, 'compare'), Key(128, 'compare'), Key(127, 'compare'), Key(125, 'compare'), Key(119, 'compare'), Key(111, 'compare'), Key(98, 'compare'), Key(79, 'compare'), Key(55, 'compare'), Key(24, 'compare'), Key(242, 'compare'), Key(194, 'compare'), Key(138, 'compare'), Key(71, 'compare'), Key(248, 'compare'), Key(158, 'compare'), Key(55, 'compare'), Key(195, 'compare'), Key(63, 'compare'), Key(173, 'compare')])
show(d[0].update, d[1])
show(d[0].__setitem__, Key(0, 'compare'), 'k127')
show(d[2].__setitem__, Key(126, 'compare'), 'k8')
show(d[0].keys)
show(d[0].__setitem__, Key(254, 'compare'), 9895604649984)
show(d[1].update, [(Key(126, 'compare'), 0), (Key(126, 'compare'), 1), (Key(254, 'compare'), 2), (Key(254, 'compare'), 3), (Key(254, 'compare'), 4), (Key(254, 'compare'), 5), (Key(126, 'compare'), 6), (Key(254, 'compare'), 7), (Key(254, 'compare'), 8), (Key(126, 'compare'), 9), (Key(126, 'compare'), 10), (Key(126, 'compare'), 11), (Key(126, 'compare'), 12), (Key(254, 'compare'), 13), (Key(126, 'compare'), 14), (Key(126, 'compare'), 15), (Key(254, 'compare'), 16), (Key(254, 'compare'), 17), (Key(254, 'compare'), 18), (Key(254, 'compare'), 19), (Key(126, 'compare'), 20), (Key(254, 'compare'), 21), (Key(254, 'compare'), 22), (Key(126, 'compare'), 23), (Key(126, 'compare'), 24), (Key(126, 'compare'), 25), (Key(126, 'compare'), 26), (Key(254, 'compare'), 27), (Key(126, 'compare'), 28), (Key(126, 'compare'), 29), (Key(254, 'compare'), 30), (Key(254, 'compare'), 31), (Key(254, 'compare'), 32), (Key(254, 'compare'), 33), (Key(126, 'compare'), 34), (Key(254, 'compare'), 35), (Key(254, 'compare'), 36), (Key(126, 'compare'), 37), (Key(126, 'compare'), 38), (Key(126, 'compare'), 39), (Key(126, 'compare'), 40), (Key(254, 'compare'), 41), (Key(126, 'compare'), 42), (Key(126, 'compare'), 43), (Key(254, 'compare'), 44), (Key(254, 'compare'), 45), (Key(254, 'compare'), 46), (Key(254, 'compare'), 47), (Key(126, 'compare'), 48), (Key(254, 'compare'), 49), (Key(254, 'compare'), 50), (Key(126, 'compare'), 51), (Key(126, 'compare'), 52), (Key(126, 'compare'), 53), (Key(126, 'compare'), 54), (Key(254, 'compare'), 55), (Key(126, 'compare'), 56), (Key(126, 'compare'), 57), (Key(254, 'compare'), 58), (Key(254, 'compare'), 59), (Key(254, 'compare'), 60), (Key(254, 'compare'), 61), (Key(126, 'compare'), 62), (Key(254, 'compare'), 63), (Key(254, 'compare'), 64), (Key(126, 'compare'), 65), (Key(126, 'compare'), 66), (Key(126, 'compare'), 67), (Key(126, 'compare'), 68), (Key(254, 'compare'), 69)])
show(list, i[1])
show(s[0].__sizeof__)
show(d[1].__contains__, Key(6, 'compare'))
show(d[0].__eq__, d[1])
show(s[1].add, Key(1, 'compare'))
show(d[1].update, d[3])
show(s[0].difference_update, [Key(1, 'compare'), Key(6, 'compare'), Key(11, 'compare')])
keep(s, 0, s[0].union, s[0])
keep(d, 0, d[0].copy)
keep(s, 0, s[0].union, s[1])
keep(d, 3, d[2].copy)
show(d[1].popitem)
show(d[0].__setitem__, Key(0, 'compare'), 'k127')
show(d[2].__setitem__, Key(126, 'compare'), 'k8')
show(d[0].keys)
show(d[0].__setitem__, Key(254, 'compare'), 9895604649984)
show(d[1].update, [(Key(126, 'compare'), 0), (Key(126, 'compare'), 1), (Key(254, 'compare'), 2), (Key(254, 'compare'), 3), (Key(254, 'compare'), 4), (Key(254, 'compare'), 5), (Key(126, 'compare'), 6), (Key(254, 'compare'), 7), (Key(254, 'compare'), 8), (Key(126, 'compare'), 9), (Key(126, 'compare'), 10), (Key(126, 'compare'), 11), (Key(126, 'compare'), 12), (Key(254, 'compare'), 13), (Key(126, 'compare'), 14), (Key(126, 'compare'), 15), (Key(254, 'compare'), 16), (Key(254, 'compare'), 17), (Key(254, 'compare'), 18), (Key(254, 'compare'), 19), (Key(126, 'compare'), 20), (Key(254, 'compare'), 21), (Key(254, 'compare'), 22), (Key(126, 'compare'), 23), (Key(126, 'compare'), 24), (Key(126, 'compare'), 25), (Key(126, 'compare'), 26), (Key(254, 'compare'), 27), (Key(126, 'compare'), 28), (Key(126, 'compare'), 29), (Key(254, 'compare'), 30), (Key(254, 'compare'), 31), (Key(254, 'compare'), 32), (Key(254, 'compare'), 33), (Key(126, 'compare'), 34), (Key(254, 'compare'), 35), (Key(254, 'compare'), 36), (Key(126, 'compare'), 37), (Key(126, 'compare'), 38), (Key(126, 'compare'), 39), (Key(126, 'compare'), 40), (Key(254, 'compare'), 41), (Key(126, 'compare'), 42), (Key(126, 'compare'), 43), (Key(254, 'compare'), 44), (Key(254, 'compare'), 45), (Key(254, 'compare'), 46), (Key(254, 'compare'), 47), (Key(126, 'compare'), 48), (Key(254, 'compare'), 49), (Key(254, 'compare'), 50), (Key(126, 'compare'), 51), (Key(126, 'compare'), 52), (Key(126, 'compare'), 53), (Key(126, 'compare'), 54), (Key(254, 'compare'), 55), (Key(126, 'compare'), 56), (Key(126, 'compare'), 57), (Key(254, 'compare'), 58), (Key(254, 'compare'), 59), (Key(254, 'compare'), 60), (Key(254, 'compare'), 61), (Key(126, 'compare'), 62), (Key(254, 'compare'), 63), (Key(254, 'compare'), 64), (Key(126, 'compare'), 65), (Key(126, 'compare'), 66), (Key(126, 'compare'), 67), (Key(126, 'compare'), 68), (Key(254, 'compare'), 69)])
show(list, i[1])
show(s[0].__sizeof__)
show(d[1].__contains__, Key(6, 'compare'))
show(d[0].__eq__, d[1])
show(s[1].add, Key(1, 'compare'))
show(d[1].update, d[3])
show(s[0].difference_update, [Key(1, 'compare'), Key(6, 'compare'), Key(11, 'compare')])
keep(s, 0, s[0].union, s[0])
keep(d, 0, d[0].copy)
keep(s, 0, s[0].union, s[1])
keep(d, 3, d[2].copy)
show(d[1].popitem)
show(s[1].pop)
show(s[1].update, d[0])
show(s[1].isdisjoint, s[1])
show(s[1].update, [Key(3, 'compare'), Key(2, 'compare'), Key(1, 'compare'), Key(0, 'compare'), Key(255, 'compare'), Key(254, 'compare'), Key(253, 'compare'), Key(252, 'compare'), Key(251, 'compare'), Key(250, 'compare'), Key(249, 'compare'), Key(248, 'compare'), Key(247, 'compare'), Key(246, 'compare'), Key(245, 'compare'), Key(244, 'compare'), Key(243, 'compare'), Key(242, 'compare'), Key(241, 'compare'), Key(240, 'compare'), Key(239, 'compare'), Key(238, 'compare'), Key(237, 'compare'), Key(236, 'compare'), Key(235, 'compare'), Key(234, 'compare'), Key(233, 'compare'), Key(232, 'compare'), Key(231, 'compare'), Key(230, 'compare'), Key(229, 'compare'), Key(228, 'compare'), Key(227, 'compare'), Key(226, 'compare'), Key(225, 'compare'), Key(224, 'compare'), Key(223, 'compare'), Key(222, 'compare'), Key(221, 'compare'), Key(220, 'compare'), Key(219, 'compare'), Key(218, 'compare'), Key(217, 'compare'), Key(216, 'compare'), Key(215, 'compare'), Key(214, 'compare'), Key(213, 'compare'), Key(212, 'compare'), Key(211, 'compare'), Key(210, 'compare'), Key(209, 'compare'), Key(208, 'compare'), Key(207, 'compare'), Key(206, 'compare'), Key(205, 'compare'), Key(204, 'compare'), Key(203, 'compare'), Key(202, 'compare'), Key(201, 'compare'), Key(200, 'compare'), Key(199, 'compare'), Key(198, 'compare'), Key(197, 'compare'), Key(196, 'compare'), Key(195, 'compare'), Key(194, 'compare'), Key(193, 'compare'), Key(192, 'compare'), Key(191, 'compare'), Key(190, 'compare')])
keep(d, 3, d[3].fromkeys, s[1], -129)
show(d[0].get, Key(254, 'compare'), ([5],))
show(d[0].keys)
show(d[1].items)
show(s[1].update, d[1])
show(s[0].add, Key(0, 'compare'))
keep(s, 1, s[1].union, s[0])
keep(i, 1, d[1].iteritems)
show(d[0].items)
show(s[0].discard, Key(252, 'compare'))
show(s[0].remove, Key(127, 'compare'))
show(s[0].remove, Key(1, 'compare'))
show(d[1].__setitem__, Key(252, 'compare'), 5497558138880)
show(d[2].__setitem__, 11, 254)
show(d[1].__setitem__, u'k43', 131072)
show(d[3].__getitem__, 27)
show(d[1].__delitem__, u'k11')
show(d[3].__delitem__, u'k43')
show(d[1].get, 4, Key(2))
show(d[3].__getitem__, 33)
show(d[2].pop, -2, 3298534883328)
show(d[0].__setitem__, 1, Key(0))
show(d[0].pop, 'k1')
show(s[1].symmetric_difference_update, s[1])
show(d[2].popitem)
show(d[1].__contains__, 4)
show(d[2].__getitem__, -21)
show(d[2].__setitem__, 20, 3)
show(s[3].add, 'k20')
show(d[2].pop, 1)
show(d[2].__setitem__, u'k36', 1L)
show(d[3].__setitem__, u'k20', 251.0)
show(d[1].__delitem__, ([20],))
show(d[1].__setitem__, 'k1', -256)
show(d[2].__cmp__, d[1])
show(d[1].get, Key(4, 'hash'), 1)
show(d[1].setdefault, Key(1), 'k36')
show(d[1].setdefault, 0, 17)
show(d[3].pop, Key(4, 'lie'), 4398046511104)
show(d[2].popitem)
show(d[2].popitem)
show(d[2].pop, 'k1')
show(d[3].pop, 5)
show(d[0].__setitem__, 1.0, Key(4, 'lie'))
keep(i, 3, d[3].iterkeys)
show(d[0].__contains__, 8)
show(d[0].__setitem__, (0,), 17)
show(d[3].__getitem__, -5)
show(d[3].clear)
show(d[0].clear)
print d + s + l + t
# py27: each
