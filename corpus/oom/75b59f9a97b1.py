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


show(l[0].append, 153)
keep(l, 1, l[3].__getitem__, slice(0, 2, 0))
keep(l, 1, l[3].__getitem__, slice(0, 2, 0))
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[2].append, 0)
show(l[0].sort, Key(0, 'hash'))
show(l[0].sort, Key(127, 'hash'))
show(l[0].sort, Key(254, 'hash'))
show(l[0].sort, Key(125, 'hash'))
show(l[0].sort, Key(252, 'hash'))
show(l[0].sort, Key(123, 'hash'))
show(l[0].sort, Key(250, 'hash'))
show(l[0].sort, Key(121, 'hash'))
show(l[0].sort, Key(248, 'hash'))
show(l[0].sort, Key(119, 'hash'))
show(l[0].sort, Key(246, 'hash'))
show(l[0].sort, Key(117, 'hash'))
show(l[0].sort, Key(244, 'hash'))
show(l[0].sort, Key(115, 'hash'))
show(l[0].sort, Key(242, 'hash'))
show(l[0].sort, Key(113, 'hash'))
show(l[0].sort, Key(240, 'hash'))
show(l[0].sort, Key(111, 'hash'))
show(l[0].sort, Key(238, 'hash'))
show(l[0].sort, Key(109, 'hash'))
show(l[0].sort, Key(236, 'hash'))
show(l[0].sort, Key(107, 'hash'))
show(l[0].sort, Key(234, 'hash'))
show(l[0].sort, Key(105, 'hash'))
show(l[0].sort, Key(232, 'hash'))
show(l[0].sort, Key(103, 'hash'))
show(l[0].sort, Key(230, 'hash'))
show(l[0].sort, Key(101, 'hash'))
show(l[0].sort, Key(228, 'hash'))
show(l[0].sort, Key(99, 'hash'))
show(l[0].sort, Key(226, 'hash'))
show(l[0].sort, Key(97, 'hash'))
show(l[0].sort, Key(224, 'hash'))
show(l[0].sort, Key(95, 'hash'))
show(l[0].sort, Key(222, 'hash'))
show(l[0].sort, Key(93, 'hash'))
show(l[0].sort, Key(220, 'hash'))
show(l[0].sort, Key(91, 'hash'))
show(l[0].sort, Key(218, 'hash'))
show(l[0].sort, Key(89, 'hash'))
show(l[0].sort, Key(216, 'hash'))
show(l[0].sort, Key(87, 'hash'))
show(l[0].sort, Key(214, 'hash'))
show(l[0].sort, Key(85, 'hash'))
show(l[0].sort, Key(212, 'hash'))
show(l[0].sort, Key(83, 'hash'))
show(l[0].sort, Key(210, 'hash'))
show(l[0].sort, Key(81, 'hash'))
show(l[0].sort, Key(208, 'hash'))
show(l[0].sort, Key(79, 'hash'))
show(l[0].sort, Key(206, 'hash'))
show(l[0].sort, Key(77, 'hash'))
show(l[0].sort, Key(204, 'hash'))
show(l[0].sort, Key(75, 'hash'))
show(l[0].sort, Key(202, 'hash'))
show(l[0].sort, Key(73, 'hash'))
show(l[0].sort, Key(200, 'hash'))
show(l[0].extend, [Key(73, 'hash'), Key(78, 'hash'), Key(83, 'hash'), Key(88, 'hash'), Key(93, 'hash'), Key(98, 'hash'), Key(103, 'hash'), Key(108, 'hash')])
show(l[1].append, Key(58))
show(l[0].__setslice__, 3, 5, l[0])
show(l[0].sort, None, Key(252, 'hash'), 1)
show(l[0].__sizeof__)
show(l[0].__sizeof__)
show(l[0].sort, None, None, 0)
show(l[0].append, 10)
show(l[3].insert, 26, 251)
show(l[0].append, Key(34, 'hash'))
show(l[1].extend, i[2])
show(l[1].__len__)
show(l[1].__delitem__, 0)
keep(l, 0, l[0].__getslice__, 2, 0)
waiting += [None] * 249 + [lambda: show(l[0].append, 0)]
show(l[0].append, (56,))
show(l[0].__setitem__, -1, 'k2')
show(l[0].__setitem__, 11, 'k2')
show(l[0].__setitem__, 23, 'k2')
show(l[0].__setitem__, 35, 'k2')
show(l[0].__setitem__, 47, 'k2')
show(l[0].__setitem__, 59, 'k2')
show(l[0].__setitem__, 71, 'k2')
show(l[0].__setitem__, 83, 'k2')
show(l[0].__setitem__, 95, 'k2')
show(l[0].__setitem__, 107, 'k2')
show(l[0].__setitem__, 119, 'k2')
show(l[0].__setitem__, -125, 'k2')
show(l[0].__setitem__, -113, 'k2')
show(l[0].__setitem__, -101, 'k2')
show(l[0].__setitem__, -89, 'k2')
show(l[0].__setitem__, -77, 'k2')
show(l[0].__setitem__, -65, 'k2')
show(l[0].__setitem__, -53, 'k2')
show(l[0].__setitem__, -41, 'k2')
show(l[0].__setitem__, -29, 'k2')
show(l[0].__setitem__, -17, 'k2')
show(l[0].__setitem__, -5, 'k2')
show(l[0].__setitem__, 7, 'k2')
show(l[0].__setitem__, 19, 'k2')
show(l[0].__setitem__, 31, 'k2')
show(l[0].__setitem__, 43, 'k2')
show(l[0].__setitem__, 55, 'k2')
show(l[0].__setitem__, 67, 'k2')
show(l[0].__setitem__, 79, 'k2')
show(l[0].__setitem__, 91, 'k2')
show(l[0].__setitem__, 103, 'k2')
show(l[1].__setitem__, 5, u'k0')
show(l[2].__eq__, l[2])
show(l[0].__setitem__, 1, 32)
show(l[1].__getitem__, 14)
show(l[0].__setitem__, -4, 0)
show(l[2].append, 126)
show(l[2].extend, i[2])
show(l[2].append, Key(254, 'compare'))
show(l[2].__setitem__, 26, Key(4))
show(l[2].extend, l[3])
show(l[2].remove, 1024)
show(l[3].extend, l[3])
show(l[0].extend, [0.0, 0.0, 20.0, 60.0, 180.0, 84.0, 88.0, 212.0, 180.0, 32.0, 24.0, 216.0, 56.0, 116.0, 160.0, 168.0, 180.0, 196.0, 20.0, 124.0, 56.0, 92.0, 212.0, 200.0, 56.0, 96.0, 24.0, 156.0, 0.0, 48.0, 84.0, 108.0, 180.0, 4.0, 152.0, 132.0, 180.0, 80.0, 88.0, 8.0, 56.0, 36.0, 224.0, 88.0, 180.0, 244.0, 84.0, 172.0, 56.0, 12.0, 20.0, 120.0, 56.0, 144.0, 88.0, 204.0, 0.0, 224.0, 148.0, 28.0, 180.0, 52.0, 216.0, 180.0, 180.0, 0.0, 152.0, 184.0, 56.0, 84.0, 32.0, 136.0, 180.0, 164.0, 148.0, 92.0, 56.0, 60.0, 84.0, 168.0, 56.0, 64.0, 152.0, 124.0, 0.0, 16.0, 212.0, 76.0, 180.0, 228.0])
show(l[0].extend, i[0])
show(l[0].append, 0)
show(l[0].append, 0)
show(l[0].append, 1)
show(l[0].__iadd__, l[0])
show(l[0].extend, [Key(1, 'lie'), Key(1, 'lie'), Key(127, 'lie'), Key(123, 'lie'), Key(111, 'lie'), Key(95, 'lie'), Key(197, 'lie'), Key(31, 'lie')])
show(l[1].sort, None, u'k252', 0)
show(l[0].sort, None, None, 0)
show(l[3].extend, [1099511627776, 140737488355328, 280375465082880, 138538465099776, 278176441827328, 136339441844224, 275977418571776, 134140418588672, 273778395316224, 131941395333120, 271579372060672, 129742372077568, 269380348805120, 127543348822016, 267181325549568, 125344325566464, 264982302294016, 123145302310912, 262783279038464, 120946279055360, 260584255782912, 118747255799808, 258385232527360, 116548232544256, 256186209271808, 114349209288704, 253987186016256, 112150186033152, 251788162760704, 109951162777600, 249589139505152, 107752139522048, 247390116249600, 105553116266496, 245191092994048, 103354093010944, 242992069738496, 101155069755392, 240793046482944, 98956046499840, 238594023227392, 96757023244288, 236394999971840, 94557999988736, 234195976716288, 92358976733184, 231996953460736, 90159953477632, 229797930205184, 87960930222080, 227598906949632, 85761906966528, 225399883694080, 83562883710976, 223200860438528, 81363860455424, 221001837182976, 79164837199872, 218802813927424, 76965813944320, 216603790671872, 74766790688768, 214404767416320, 72567767433216, 212205744160768, 70368744177664, 210006720905216, 68169720922112, 207807697649664, 65970697666560])
show(l[0].extend, i[0])
show(l[0].sort, Key(6, 'lie'))
show(i[3].next)
show(l[0].append, ([1],))
show(l[0].append, ([5],))
show(l[0].append, ([9],))
show(l[0].append, ([13],))
show(l[0].append, ([17],))
show(l[0].append, 0)
show(l[0].append, -29)
show(l[1].extend, i[1])
show(l[2].insert, 21, 127)
print d + s + l + t
# py27: each
