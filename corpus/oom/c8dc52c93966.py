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


waiting += [None] * 1 + [lambda: show(d[0].items)]
show(d[0].pop, 126, u'k0')
waiting += [None] * 127 + [lambda: show(list, i[0])]
show(i[0].next)
show(s[1].pop)
keep(d, 0, d[1].copy)
keep(d, 3, d[3].fromkeys, [Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash'), Key(126, 'compare'), Key(126, 'lie'), Key(126), Key(126, 'hash')])
show(d[0].popitem)
keep(d, 1, d[3].copy)
keep(s, 0, s[0].difference, s[2])
show(s[2].difference_update, [Key(126), Key(124), Key(122), Key(120), Key(118), Key(116), Key(114), Key(112), Key(110), Key(108), Key(106), Key(104), Key(102), Key(100), Key(98), Key(96), Key(94), Key(92), Key(90), Key(88), Key(86), Key(84), Key(82), Key(80), Key(78), Key(76), Key(74), Key(72), Key(70), Key(68), Key(66), Key(64), Key(62), Key(60), Key(58), Key(56), Key(54), Key(52), Key(50), Key(48), Key(46), Key(44), Key(42), Key(40), Key(38), Key(36), Key(34), Key(32), Key(30), Key(28), Key(26), Key(24), Key(22), Key(20), Key(18), Key(16), Key(14), Key(12), Key(10), Key(8), Key(6), Key(4), Key(2), Key(0), Key(254), Key(252), Key(250), Key(248), Key(246), Key(244)])
keep(i, 0, d[1].itervalues)
show(d[0].__contains__, 251)
show(d[0].items)
show(s[1].add, Key(252))
show(d[0].pop, 251, 255)
keep(d, 0, dict, i[2])
show(s[3].isdisjoint, s[0])
waiting += [None] * 10 + [lambda: show(s[0].add, 8)]
show(s[1].symmetric_difference_update, s[0])
show(s[1].symmetric_difference_update, s[0])
keep(d, 1, d[1].fromkeys, d[0], -127)
show(s[0].symmetric_difference_update, s[1])
waiting += [None] * 128 + [lambda: show(d[2].pop, 2, 279275953455104)]
waiting += [None] * 5 + [lambda: show(d[1].__contains__, 0)]
show(d[1].values)
show(list, i[0])
show(s[0].pop)
show(s[1].difference_update, [4, 8, 12])
show(d[0].__delitem__, Key(127))
show(d[1].update, [(72, 0), (74, 1), (76, 2)])
show(s[0].add, 0)
keep(s, 1, s[1].symmetric_difference, d[1])
show(d[1].__delitem__, 0)
keep(s, 1, s[1].difference, s[0])
keep(d, 1, d[1].fromkeys, [Key(69), Key(69), Key(64), Key(54), Key(24), Key(240), Key(175), Key(80), Key(216), Key(61), Key(127), Key(143), Key(119), Key(40), Key(157), Key(219), Key(216), Key(148), Key(0), Key(38), Key(247), Key(110), Key(144), Key(83), Key(183), Key(173), Key(63), Key(94), Key(5), Key(57), Key(240), Key(42), Key(216), Key(4), Key(159), Key(164), Key(24), Key(241), Key(47), Key(195), Key(183), Key(252), Key(141), Key(111), Key(152), Key(8), Key(176), Key(154), Key(183), Key(2), Key(128), Key(39), Key(247), Key(225), Key(239), Key(18), Key(69), Key(141), Key(224), Key(62), Key(152), Key(248), Key(79), Key(152), Key(216), Key(5), Key(31), Key(23), Key(247), Key(176)])
keep(s, 1, s[0].intersection, [4, -14, 22528])
show(d[0].__cmp__, d[1])
show(s[0].difference_update, s[1])
show(s[1].update, s[0])
show(d[1].items)
show(s[0].update, d[1])
show(d[1].pop, Key(254), Key(254, 'lie'))
show(d[0].__sizeof__)
keep(i, 0, d[0].iteritems)
show(d[1].__delitem__, 0)
keep(s, 0, s[1].intersection, [Key(4), Key(4), Key(2), Key(254), Key(242), Key(226), Key(200), Key(162)])
show(d[1].update, d[1])
show(s[1].intersection_update, s[1])
show(i[1].next)
show(s[1].__eq__, s[0])
keep(d, 1, d[1].fromkeys, d[0], 40)
keep(s, 1, s[1].symmetric_difference, d[1])
show(s[3].symmetric_difference_update, s[1])
show(s[1].update, [Key(0), Key(0), Key(254)])
show(shared_items, d[1], d[0])
keep(s, 0, s[0].union, s[0])
waiting += [None] * 70 + [lambda: show(s[0].symmetric_difference_update, s[1])]
show(d[1].setdefault, 84, Key(0, 'compare'))
show(s[0].difference_update, [Key(5), Key(13), Key(21), Key(29), Key(37), Key(45), Key(53), Key(61), Key(69), Key(77), Key(85), Key(93), Key(101), Key(109), Key(117), Key(125), Key(133), Key(141), Key(149), Key(157), Key(165), Key(173), Key(181), Key(189), Key(197), Key(205), Key(213), Key(221), Key(229), Key(237), Key(245), Key(253), Key(5), Key(13), Key(21), Key(29), Key(37), Key(45), Key(53), Key(61), Key(69), Key(77), Key(85), Key(93), Key(101), Key(109), Key(117), Key(125), Key(133), Key(141), Key(149), Key(157), Key(165), Key(173), Key(181), Key(189), Key(197), Key(205), Key(213), Key(221), Key(229), Key(237), Key(245), Key(253), Key(5), Key(13), Key(21), Key(29), Key(37), Key(45)])
show(d[0].update, d[0])
show(s[2].difference_update, s[2])
waiting += [None] * 3 + [lambda: show(s[0].update, [Key(4), Key(255), Key(250)])]
show(s[1].__sizeof__)
show(s[0].difference_update, [Key(127), Key(127), Key(128), Key(130), Key(136), Key(144), Key(157), Key(176), Key(200), Key(231), Key(13), Key(61), Key(117), Key(184), Key(7), Key(97), Key(200), Key(60), Key(192), Key(82), Key(245), Key(170), Key(112), Key(73), Key(53), Key(55), Key(77), Key(122), Key(191), Key(27), Key(144), Key(30), Key(200), Key(140), Key(109), Key(108), Key(136), Key(195), Key(29), Key(153), Key(53), Key(244), Key(215), Key(221), Key(8), Key(88), Key(208), Key(110), Key(53), Key(38), Key(64), Key(133), Key(245), Key(147), Key(93), Key(86), Key(127), Key(215), Key(96), Key(26), Key(8), Key(40), Key(125), Key(8), Key(200), Key(191), Key(237), Key(85), Key(245), Key(208)])
show(s[0].issubset, s[0])
show(d[1].popitem)
keep(s, 0, s[0].symmetric_difference, d[1])
show(s[0].intersection_update, s[1])
show(s[0].update, d[0])
show(s[1].update, d[1])
print d + s + l + t
# py27: each
