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


show(d[1].__setitem__, ([2],), 0)
show(d[1].get, Key(1, 'hash'), 1)
show(s[0].update, [Key(127), Key(137), Key(147), Key(157), Key(167), Key(177), Key(187), Key(197), Key(207), Key(217), Key(227), Key(237), Key(247), Key(1), Key(11), Key(21), Key(31), Key(41), Key(51), Key(61)])
show(s[0].update, [Key(140), Key(150), Key(160), Key(170), Key(180), Key(190), Key(200), Key(210), Key(220), Key(230), Key(240), Key(250), Key(4), Key(14), Key(24), Key(34), Key(44), Key(54), Key(64), Key(74)])
show(s[0].update, [Key(153), Key(163), Key(173), Key(183), Key(193), Key(203), Key(213), Key(223), Key(233), Key(243), Key(253), Key(7), Key(17), Key(27), Key(37), Key(47), Key(57), Key(67), Key(77), Key(87)])
show(d[0].__len__)
show(s[1].clear)
show(d[3].setdefault, Key(7, 'hash'), 4)
keep(s, 1, s[1].union, s[3])
keep(i, 0, d[0].iteritems)
show(d[0].pop, 'k2')
show(s[0].__contains__, Key(0))
keep(i, 0, d[0].iteritems)
show(s[1].update, s[1])
show(d[1].clear)
show(d[0].__sizeof__)
show(s[0].add, Key(4))
show(d[1].values)
show(d[0].keys)
keep(i, 1, d[0].iterkeys)
show(d[0].__setitem__, Key(11), 259072)
show(s[1].clear)
show(d[0].__len__)
show(s[1].update, [Key(11), Key(13), Key(15), Key(17), Key(19), Key(21), Key(23), Key(25), Key(27), Key(29), Key(31), Key(33), Key(35), Key(37), Key(39), Key(41), Key(43), Key(45), Key(47), Key(49), Key(51), Key(53), Key(55), Key(57), Key(59), Key(61), Key(63), Key(65), Key(67), Key(69), Key(71), Key(73), Key(75), Key(77), Key(79), Key(81), Key(83), Key(85), Key(87), Key(89), Key(91), Key(93), Key(95), Key(97), Key(99), Key(101), Key(103), Key(105), Key(107), Key(109), Key(111), Key(113), Key(115), Key(117), Key(119), Key(121), Key(123), Key(125), Key(127), Key(129), Key(131), Key(133), Key(135), Key(137), Key(139), Key(141), Key(143), Key(145), Key(147), Key(149)])
show(d[1].setdefault, ([4],), 251)
show(d[1].setdefault, Key(9), Key(4, 'lie'))
keep(i, 1, d[2].itervalues)
show(d[0].setdefault, Key(128, 'hash'), 82)
show(s[1].__contains__, Key(3))
show(d[0].__delitem__, 'k3')
show(s[1].update, [Key(2, 'hash'), Key(6, 'hash'), Key(10, 'hash'), Key(14, 'hash'), Key(18, 'hash'), Key(22, 'hash'), Key(26, 'hash'), Key(30, 'hash'), Key(34, 'hash'), Key(38, 'hash'), Key(42, 'hash'), Key(46, 'hash'), Key(50, 'hash'), Key(54, 'hash'), Key(58, 'hash'), Key(62, 'hash'), Key(66, 'hash'), Key(70, 'hash'), Key(74, 'hash'), Key(78, 'hash')])
show(d[0].update, [(Key(3), 0), (Key(6, 'hash'), 1), (Key(9, 'compare'), 2), (Key(12, 'lie'), 3), (Key(15), 4), (Key(18, 'hash'), 5), (Key(21, 'compare'), 6), (Key(24, 'lie'), 7), (Key(27), 8), (Key(30, 'hash'), 9), (Key(33, 'compare'), 10), (Key(36, 'lie'), 11), (Key(39), 12), (Key(42, 'hash'), 13), (Key(45, 'compare'), 14), (Key(48, 'lie'), 15), (Key(51), 16), (Key(54, 'hash'), 17), (Key(57, 'compare'), 18), (Key(60, 'lie'), 19), (Key(63), 20), (Key(66, 'hash'), 21), (Key(69, 'compare'), 22), (Key(72, 'lie'), 23), (Key(75), 24), (Key(78, 'hash'), 25), (Key(81, 'compare'), 26), (Key(84, 'lie'), 27), (Key(87), 28), (Key(90, 'hash'), 29), (Key(93, 'compare'), 30), (Key(96, 'lie'), 31), (Key(99), 32), (Key(102, 'hash'), 33), (Key(105, 'compare'), 34), (Key(108, 'lie'), 35), (Key(111), 36), (Key(114, 'hash'), 37), (Key(117, 'compare'), 38), (Key(120, 'lie'), 39), (Key(123), 40), (Key(126, 'hash'), 41), (Key(129, 'compare'), 42), (Key(132, 'lie'), 43), (Key(135), 44), (Key(138, 'hash'), 45), (Key(141, 'compare'), 46), (Key(144, 'lie'), 47), (Key(147), 48), (Key(150, 'hash'), 49), (Key(153, 'compare'), 50), (Key(156, 'lie'), 51), (Key(159), 52), (Key(162, 'hash'), 53), (Key(165, 'compare'), 54), (Key(168, 'lie'), 55), (Key(171), 56), (Key(174, 'hash'), 57), (Key(177, 'compare'), 58), (Key(180, 'lie'), 59), (Key(183), 60), (Key(186, 'hash'), 61), (Key(189, 'compare'), 62), (Key(192, 'lie'), 63), (Key(195), 64), (Key(198, 'hash'), 65), (Key(201, 'compare'), 66), (Key(204, 'lie'), 67), (Key(207), 68), (Key(210, 'hash'), 69)])
keep(d, 0, d[0].fromkeys, s[1], 255)
show(d[0].update, [(Key(251), 0), (Key(0), 1), (Key(5), 2), (Key(10), 3), (Key(15), 4), (Key(20), 5), (Key(25), 6), (Key(30), 7)])
show(i[2].next)
show(list, i[1])
show(s[1].pop)
show(s[1].__sizeof__)
show(d[1].keys)
show(d[1].values)
show(d[1].setdefault, Key(4, 'hash'), u'k5')
keep(s, 0, s[0].union, s[0])
show(s[1].update, s[1])
show(d[1].__setitem__, 'k126', 254)
show(d[1].pop, 'k0')
show(d[0].update, [('k4', 0), ('k4', 1), ('k7', 2), ('k13', 3), ('k31', 4), ('k55', 5), ('k94', 6), ('k151', 7)])
show(s[1].isdisjoint, s[0])
show(d[0].__setitem__, 'k44', 126)
show(d[0].update, [('k251', 0), (u'k255', 1), (3L, 2), (7.0, 3), ('k11', 4), (u'k15', 5), (19L, 6), (23.0, 7), ('k27', 8), (u'k31', 9), (35L, 10), (39.0, 11), ('k43', 12), (u'k47', 13), (51L, 14), (55.0, 15), ('k59', 16), (u'k63', 17), (67L, 18), (71.0, 19)])
show(d[0].__eq__, d[0])
show(d[2].__delitem__, ([1],))
show(s[1].discard, Key(128))
show(list, i[0])
show(shared_items, d[0], d[0])
show(s[1].update, s[1])
show(d[2].__contains__, 'k255')
show(d[1].values)
keep(i, 1, d[1].iterkeys)
show(d[1].pop, 'k255')
show(s[0].__eq__, s[0])
keep(d, 0, d[0].fromkeys, s[0], -3)
show(s[2].add, Key(37))
show(d[1].setdefault, 'k5', (19,))
keep(d, 1, d[1].fromkeys, s[0], ([10],))
show(d[2].get, ([255],), 126)
show(s[0].issubset, s[1])
show(shared_items, d[1], d[1])
show(d[1].__sizeof__)
show(d[1].values)
show(d[1].get, Key(254, 'hash'), 0)
show(d[0].__len__)
keep(s, 1, s[1].difference, s[1])
keep(i, 1, d[1].iteritems)
show(s[0].__contains__, Key(255))
keep(i, 1, d[0].iteritems)
show(s[1].update, [Key(253, 'hash'), Key(124, 'compare'), Key(251, 'lie'), ([122],), Key(249, 'hash'), Key(120, 'compare'), Key(247, 'lie'), ([118],), Key(245, 'hash'), Key(116, 'compare'), Key(243, 'lie'), ([114],), Key(241, 'hash'), Key(112, 'compare'), Key(239, 'lie'), ([110],), Key(237, 'hash'), Key(108, 'compare'), Key(235, 'lie'), ([106],), Key(233, 'hash'), Key(104, 'compare'), Key(231, 'lie'), ([102],), Key(229, 'hash'), Key(100, 'compare'), Key(227, 'lie'), ([98],), Key(225, 'hash'), Key(96, 'compare'), Key(223, 'lie'), ([94],), Key(221, 'hash'), Key(92, 'compare'), Key(219, 'lie'), ([90],), Key(217, 'hash'), Key(88, 'compare'), Key(215, 'lie'), ([86],), Key(213, 'hash'), Key(84, 'compare'), Key(211, 'lie'), ([82],), Key(209, 'hash'), Key(80, 'compare'), Key(207, 'lie'), ([78],), Key(205, 'hash'), Key(76, 'compare'), Key(203, 'lie'), ([74],), Key(201, 'hash'), Key(72, 'compare'), Key(199, 'lie'), ([70],), Key(197, 'hash'), Key(68, 'compare'), Key(195, 'lie'), ([66],), Key(193, 'hash'), Key(64, 'compare'), Key(191, 'lie'), ([62],), Key(189, 'hash'), Key(60, 'compare'), Key(187, 'lie'), ([58],), Key(185, 'hash'), Key(56, 'compare')])
show(s[1].__eq__, s[0])
show(s[1].pop)
show(d[2].items)
show(d[0].items)
show(shared_items, d[2], d[2])
print d + s + l + t
# py27: each
