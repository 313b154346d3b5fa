# py27: collect pools-off
class Base(object):
    __slots__ = 'x', '__dict__'

    def __init__(self, x, *rest, **more):
        self.x, self.rest = x, (rest, more)

    @property
    def double(self):
        return [self.x * 2 for _ in 'ab']


class Old:
    def __add__(self, other):
        return '%s and %r' % (other, {other: 1.5})


print type('Derived', (Base,), {})(10**20, 2, k=3).double, Old() + u'\xe9'.encode('utf-8')
