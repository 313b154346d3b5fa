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


show(l[1].extend, [25, 171, 61, 207, 97, 243, 133, 23, 169, 59, 205, 95, 241, 131, 21, 167, 57, 203, 93, 239, 129, 19, 165, 55, 201])
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[1].__delslice__, 0, -100)
show(l[0].sort)
show(l[0].sort)
show(l[2].sort)
show(l[1].append, Key(146))
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[2].__delslice__, -110, -110)
show(l[0].extend, [Key(156, 'lie'), ([56],), 212, 112, Key(12, 'lie'), ([168],), 68, 224, Key(124, 'lie'), ([24],), 180, 80, Key(236, 'lie'), ([136],), 36, 192, Key(92, 'lie'), ([248],), 148, 48, Key(204, 'lie'), ([104],), 4, 160, Key(60, 'lie'), ([216],), 116, 16, Key(172, 'lie'), ([72],), 228, 128, Key(28, 'lie'), ([184],), 84, 240, Key(140, 'lie'), ([40],), 196, 96, Key(252, 'lie'), ([152],), 52, 208, Key(108, 'lie'), ([8],), 164, 64, Key(220, 'lie'), ([120],), 20, 176, Key(76, 'lie'), ([232],), 132, 32, Key(188, 'lie'), ([88],), 244, 144, Key(44, 'lie'), ([200],), 100, 0, Key(156, 'lie'), ([56],), 212, 112, Key(12, 'lie'), ([168],), 68, 224, Key(124, 'lie'), ([24],), 180, 80, Key(236, 'lie'), ([136],), 36, 192, Key(92, 'lie'), ([248],), 148, 48, Key(204, 'lie'), ([104],), 4, 160, Key(60, 'lie'), ([216],), 116, 16, Key(172, 'lie'), ([72],), 228, 128, Key(28, 'lie'), ([184],), 84, 240, Key(140, 'lie'), ([40],), 196, 96, Key(252, 'lie'), ([152],), 52, 208, Key(108, 'lie'), ([8],), 164, 64, Key(220, 'lie'), ([120],), 20, 176, Key(76, 'lie'), ([232],), 132, 32, Key(188, 'lie'), ([88],), 244, 144, Key(44, 'lie'), ([200],), 100, 0, Key(156, 'lie'), ([56],), 212, 112, Key(12, 'lie'), ([168],), 68, 224, Key(124, 'lie'), ([24],), 180, 80, Key(236, 'lie'), ([136],), 36, 192, Key(92, 'lie'), ([248],), 148, 48, Key(204, 'lie'), ([104],), 4, 160, Key(60, 'lie'), ([216],), 116, 16])
show(l[0].sort)
show(l[0].sort)
show(l[0].append, 0)
waiting += [None] * 248 + [lambda: show(l[1].__setitem__, slice(13, 13, 13), l[3])]
show(l[1].__setitem__, slice(13, 13, 13), l[3])
show(l[0].__setitem__, slice(-62, -33, -29), l[1])
show(l[2].__setitem__, 74, 56)
show(l[3].append, 9)
show(l[0].extend, [Key(0, 'lie'), Key(0, 'lie'), Key(3, 'lie'), Key(9, 'lie'), Key(27, 'lie'), Key(51, 'lie'), Key(90, 'lie'), Key(147, 'lie'), Key(219, 'lie'), Key(56, 'lie'), Key(170, 'lie'), Key(58, 'lie'), Key(226, 'lie'), Key(171, 'lie'), Key(152, 'lie'), Key(166, 'lie'), Key(219, 'lie'), Key(55, 'lie'), Key(195, 'lie'), Key(121, 'lie'), Key(98, 'lie'), Key(129, 'lie'), Key(211, 'lie'), Key(94, 'lie'), Key(34, 'lie'), Key(40, 'lie'), Key(106, 'lie'), Key(241, 'lie'), Key(192, 'lie'), Key(212, 'lie'), Key(51, 'lie'), Key(221, 'lie'), Key(219, 'lie'), Key(39, 'lie'), Key(202, 'lie'), Key(199, 'lie'), Key(27, 'lie'), Key(204, 'lie'), Key(218, 'lie'), Key(78, 'lie'), Key(34, 'lie'), Key(95, 'lie'), Key(8, 'lie'), Key(26, 'lie'), Key(155, 'lie'), Key(139, 'lie'), Key(243, 'lie'), Key(205, 'lie'), Key(34, 'lie'), Key(245, 'lie'), Key(67, 'lie'), Key(18, 'lie'), Key(98, 'lie'), Key(60, 'lie'), Key(154, 'lie'), Key(133, 'lie'), Key(0, 'lie'), Key(8, 'lie'), Key(163, 'lie'), Key(209, 'lie'), Key(155, 'lie'), Key(251, 'lie'), Key(250, 'lie'), Key(155, 'lie'), Key(219, 'lie'), Key(192, 'lie'), Key(74, 'lie'), Key(130, 'lie'), Key(98, 'lie'), Key(243, 'lie')])
show(l[0].extend, [Key(0), Key(0), Key(3), Key(9), Key(27), Key(51), Key(90), Key(147), Key(219), Key(56), Key(170), Key(58), Key(226), Key(171), Key(152), Key(166), Key(219), Key(55), Key(195), Key(121), Key(98), Key(129), Key(211), Key(94), Key(34), Key(40), Key(106), Key(241), Key(192), Key(212), Key(51), Key(221), Key(219), Key(39), Key(202), Key(199), Key(27), Key(204), Key(218), Key(78), Key(34), Key(95), Key(8), Key(26), Key(155), Key(139), Key(243), Key(205), Key(34), Key(245), Key(67), Key(18), Key(98), Key(60), Key(154), Key(133), Key(0), Key(8), Key(163), Key(209), Key(155), Key(251), Key(250), Key(155), Key(219), Key(192), Key(74), Key(130), Key(98), Key(243)])
show(l[0].append, Key(156, 'lie'))
show(l[0].sort)
show(l[1].__setitem__, slice(13, 13, 13), l[3])
show(l[0].__setitem__, slice(-62, -33, -29), l[1])
show(l[2].__setitem__, 74, 56)
show(l[3].append, 9)
show(l[0].extend, [Key(0, 'lie'), Key(0, 'lie'), Key(3, 'lie'), Key(9, 'lie'), Key(27, 'lie'), Key(51, 'lie'), Key(90, 'lie'), Key(147, 'lie'), Key(219, 'lie'), Key(56, 'lie'), Key(170, 'lie'), Key(58, 'lie'), Key(226, 'lie'), Key(171, 'lie'), Key(152, 'lie'), Key(166, 'lie'), Key(219, 'lie'), Key(55, 'lie'), Key(195, 'lie'), Key(121, 'lie'), Key(98, 'lie'), Key(129, 'lie'), Key(211, 'lie'), Key(94, 'lie'), Key(34, 'lie'), Key(40, 'lie'), Key(106, 'lie'), Key(241, 'lie'), Key(192, 'lie'), Key(212, 'lie'), Key(51, 'lie'), Key(221, 'lie'), Key(219, 'lie'), Key(39, 'lie'), Key(202, 'lie'), Key(199, 'lie'), Key(27, 'lie'), Key(204, 'lie'), Key(218, 'lie'), Key(78, 'lie'), Key(34, 'lie'), Key(95, 'lie'), Key(8, 'lie'), Key(26, 'lie'), Key(155, 'lie'), Key(139, 'lie'), Key(243, 'lie'), Key(205, 'lie'), Key(34, 'lie'), Key(245, 'lie'), Key(67, 'lie'), Key(18, 'lie'), Key(98, 'lie'), Key(60, 'lie'), Key(154, 'lie'), Key(133, 'lie'), Key(0, 'lie'), Key(8, 'lie'), Key(163, 'lie'), Key(209, 'lie'), Key(155, 'lie'), Key(251, 'lie'), Key(250, 'lie'), Key(155, 'lie'), Key(219, 'lie'), Key(192, 'lie'), Key(74, 'lie'), Key(130, 'lie'), Key(98, 'lie'), Key(243, 'lie')])
show(l[0].extend, [Key(0), Key(0), Key(3), Key(9), Key(27), Key(51), Key(90), Key(147), Key(219), Key(56), Key(170), Key(58), Key(226), Key(171), Key(152), Key(166), Key(219), Key(55), Key(195), Key(121), Key(98), Key(129), Key(211), Key(94), Key(34), Key(40), Key(106), Key(241), Key(192), Key(212), Key(51), Key(221), Key(219), Key(39), Key(202), Key(199), Key(27), Key(204), Key(218), Key(78), Key(34), Key(95), Key(8), Key(26), Key(155), Key(139), Key(243), Key(205), Key(34), Key(245), Key(67), Key(18), Key(98), Key(60), Key(154), Key(133), Key(0), Key(8), Key(163), Key(209), Key(155), Key(251), Key(250), Key(155), Key(219), Key(192), Key(74), Key(130), Key(98), Key(243)])
show(l[0].append, Key(156, 'lie'))
show(l[0].sort)
print d + s + l + t
# py27: each
