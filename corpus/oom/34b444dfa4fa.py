# Texts and orders that show addresses, which only the sanitizers judge.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _symtable, _weakref, _random, _struct, _codecs, array, gc, sys
class Old:
    def method(self): pass
class New(object):
    def __eq__(self, other): return NotImplemented
def cells(a):
    return (lambda: (a, b)).func_closure
    b = 1
held = New()
values = [Old, Old(), Old().method, held, cells(1), buffer('a'), [].append, [].pop, (1).__add__, (1).__sub__,
          _weakref.proxy(held), _weakref.ref(Old()), _symtable.symtable('a', 's', 'exec'), cells, object()]
t(repr, values)
t(sorted, values)
for value in values: t(hash, value), t(id, value)
t(getattr, values[-3], 'id')
for value in bytearray(1), array.array('i'), _struct.Struct('i'), Old(), [], {}, set(), 1L, u'', New, 1:
    t(sys.getsizeof, value)
t(sys.getsizeof, type('S', (object,), {'__sizeof__': None})(), 1)
t(_codecs.charmap_build(u'\0' + u'a' * 255).size)
t(_random.Random, held)
t(gc.get_referents, values, Old, 1), t(gc.get_referrers, held)
print [].append.__doc__, list.append.__doc__, int.__add__.__doc__, int.__doc__, super(New).__doc__
t(sys.getrecursionlimit)
# py27: perturb=1 variant=11
