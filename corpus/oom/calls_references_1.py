# py27: each
import __builtin__
import _md5
import _sha
import _sha256
import _sha512
import _weakref
import itertools
import sys
maxint = sys.maxint
class ListChild(list): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
def answering(name, base, **answers):
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)
@named
class New(object):
    pass
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
held = []
def proxy(target):
    held[:] = [target]
    return _weakref.proxy(target)
def function(*arguments):
    return arguments
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
def show(v):
    kind = type(v)
    for name in 'getvalue', 'tell', 'hexdigest', 'tobytes', 'random':
        if hasattr(kind, name):
            return getattr(v, name)()
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(5), v)]
    if callable(v) or kind.__name__ in 'object code cell frame property Struct UCD tzinfo classmethod staticmethod':
        return kind
    return (str(v) if kind is buffer else repr(v))[:300]
def call(o, name, *a, **k):
    try:
        print show(getattr(o, name)(*a, **k)),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float']
    except Exception as e:
        print type(e).__name__, e.args
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
attribute(_weakref.ref(function), '__call__')
call(_weakref.ref(function), '__call__')
call(_weakref.ref(function), '__class__', None)
call(_weakref.ref(function), '__class__', type(Old)('D', (), {}), [3, 1, 2])
call(_weakref.ref(function), '__eq__', None)
call(_weakref.ref(function), '__ge__', None)
attribute(_weakref.ref(New()), '__call__')
call(_weakref.ref(New()), '__hash__')
attribute(proxy(ListChild([3, 1])), '__abs__')
attribute(proxy(ListChild([3, 1])), '__abs__', 0, 0)
attribute(proxy(ListChild([3, 1])), '__abs__', None)
attribute(proxy(ListChild([3, 1])), '__rmod__', lambda *given: given)
call(proxy(ListChild([3, 1])), '__setitem__', 1, OldNumber())
attribute(proxy(ListChild([3, 1])), '__weakref__')
call(proxy(ListChild([3, 1])), 'sort')
call(proxy(ListChild([3, 1])), 'sort', None, lambda *given: given, -1)
attribute(_md5.new('a'), '__class__')
attribute(_md5.new('a'), 'block_size')
call(_md5.new('a'), 'copy')
call(_md5.new('a'), 'digest')
attribute(_md5.new('a'), 'digest_size')
attribute(_md5.new('a'), 'name')
call(_md5.new('a'), 'update', '')
attribute(_sha.new(), '__class__')
attribute(_sha256.sha224('a'), '__class__')
attribute(_sha256.sha224('a'), 'digest_size', 0, 0)
attribute(_sha512.sha384('a'), '__class__')
attribute(itertools.chain('a', 'b'), '__class__')
call(itertools.chain('a', 'b'), '__class__', None)
call(itertools.chain('a', 'b'), '__class__', generator(True))
call(itertools.chain('a', 'b'), 'from_iterable', None)
call(itertools.chain('a', 'b'), 'from_iterable', '')
attribute(itertools.count(maxint - 1), '__class__')
call(itertools.count(maxint - 1), '__class__')
call(itertools.count(maxint - 1), '__class__', None)
call(itertools.count(maxint - 1), '__class__', 2 ** 64)
call(itertools.count(maxint - 1), '__class__', Raiser())
call(itertools.count(maxint - 1), '__class__', Old())
