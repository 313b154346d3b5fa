# What the calls use beside the built-ins. It runs in py27 and in the reference.
class Key(object):
    # Keys with the same n % 4 collide. One with a fault refuses to 'hash' or 'compare', or will 'lie' in a sort.
    def __init__(self, n, fault=None):
        self.n, self.fault = n, fault

    def __repr__(self):
        return 'Key(%d, %r)' % (self.n, self.fault)

    def use(self, purpose):
        run_deferred_call()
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

    def __del__(self, run_deferred_call=run_deferred_call):
        run_deferred_call()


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


