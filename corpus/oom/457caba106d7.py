# What __reduce_ex__ gathers of an object.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import sys
library = sys.modules['copy_reg'] = type(sys)('copy_reg')
library.__newobj__, library._reduce_ex = 'new', lambda *given: given[1]
library._slotnames = lambda kind: kind.names
class Slots(object):
    __slots__ = names = ['a', 'b']
def reduced(value):
    return value.__reduce_ex__(2)[1:3]
held = Slots()
held.a = 1
t(reduced, held)
t(reduced, type('A', (Slots,), {'a': 2})())
t(reduced, type('B', (object,), {'__slotnames__': None})())
t(reduced, type('C', (object,), {'__slotnames__': ['c'], 'c': 3})())
t(reduced, type('D', (object,), {'names': 1})())
t(reduced, type('E', (object,), {'names': None, '__getnewargs__': lambda self: 1})())
t(lambda: list(type('F', (list,), {'names': None})('ab').__reduce_ex__(2)[3]))
t(lambda: list(type('G', (dict,), {'names': None})(a=1).__reduce_ex__(2)[4]))
t(held.__reduce_ex__, 1)
# py27: perturb=6 variant=10
