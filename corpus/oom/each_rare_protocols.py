# Special methods that few programs define.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _weakref, operator, sys
class Loud(object):
    def __ipow__(self, other): return 'ipow', other
    def __setitem__(self, *a): print 'set', a
    def __delitem__(self, *a): print 'del', a
    def __getitem__(self, i): return 'ab'[i]
    def __len__(self): return 2
    def __cmp__(self, other): return 1
    def __coerce__(self, other): return 1, 2
class OldLoud:
    __ipow__, __setitem__, __cmp__ = [vars(Loud)[n] for n in ('__ipow__', '__setitem__', '__cmp__')]
    def __getitem__(self, i): raise StopIteration
    def __trunc__(self): return Whole()
class Whole:
    def __int__(self): return 3
    def __coerce__(self, other): return 2, other
loud = Loud()
near = _weakref.proxy(loud)
t(operator.ipow, loud, 2), t(operator.ipow, OldLoud(), 2), t(operator.ipow, Whole(), 2), t(operator.ipow, near, 2)
t(coerce, loud, 1), t(coerce, 1, loud), t(pow, 2, Whole(), 3), t(pow, 2, 3L, 5.0)
t(cmp, near, near), t(operator.setslice, near, 0, 1, 'a'), t(int, OldLoud()), t(list, OldLoud())
t(cmp, vars(Loud), vars(Loud))
class NoIter(object):
    def __iter__(self): pass
class Heir(NoIter):
    __iter__ = property(lambda self: self.absent)
t(iter, Heir())
class Equal(object):
    __eq__ = None
    __hash__ = property(lambda self: self.absent)
t(hash, Equal())
class Members(object):
    __members__, __methods__ = ['a', 1], ['b']
    __class__ = __dict__ = property(lambda self: self.absent)
t(dir, Members())
t(dir, type('D', (object,), {'__dir__': lambda self: ()})())
t(dir, type('M', (type(sys),), {'__dict__': 1})('m'))
t(lambda a, b: dir(), 1, 2)
t(eval, 'dir()', {}, type('K', (dict,), {'keys': lambda self: ()})())
class Fake(object):
    def __init__(self, *bases): self.__bases__ = bases
base = Fake()
t(issubclass, Fake(Fake(), base), base), t(issubclass, Fake(Fake(base)), base), t(issubclass, Fake(1), base)
t(setattr, Whole, '__name__', 'a\0'), t(setattr, Whole, '__name__', 'Whole')
t(filter, None, type('U', (unicode,), {'__getitem__': lambda self, i: u'xy'})('ab'))
t(filter, None, type('S', (str,), {'__getitem__': lambda self, i: 1})('ab'))
t(type, 'T', (object, 1), {}), t(type.__init__, Loud, 1, 2)
t(type, 'T', (Whole, OldLoud, Whole, object), {})
t(lambda: type('T', (Exception, Loud), {})().__dict__)
t(lambda: setattr(type('T', (Loud, type(sys)), {})('m'), '__dict__', {}))
t(object.__setattr__, loud, 1, 2), t(object.__getattribute__, loud, 1)
t(sorted, [2, 1], **{u'reverse': 1}), t(int, **{u'x': 1})
t(format, 65, '+c'), t(format, 1.0, '.2147483648'), t('{!\xe9}'.format, 1), t(range, 2 ** 64, 1, 0L)
t('%x %o'.__mod__, (type('L', (long,), {'__hex__': lambda self: 'x'})(1), 1))
t('%s'.__mod__, sys.version_info[0]), t(list, reversed(sys.float_info))
t(float.__setformat__, 'float', 'IEEE, big-endian'), t(float.__setformat__, 'a', 'b')
t(float.__setformat__, 'double', 'b'), t(float.__setformat__, 'double', 'IEEE, little-endian')
t(eval, (lambda a: lambda: a)(1).func_code)
names = {'a': 1}
exec ('b = a', names)
exec ('c = a', {}, names)
print names['b'], names['c']
# py27: each
