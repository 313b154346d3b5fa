"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
iterator1 = iter([3, 1, 2])
def unary2(any3):
    print repr(127)
    observe(iterator1.__length_hint__(), iterator1)
    return any3
long4 = (-3 ** 99)
class Class5(int):
    __int__ = __long__ = __index__ = lambda self: 5
    def __unicode__(self, *rest):
        print 'in', 133
        return '\\'
    tag = 9
    __len__ = lambda self: 2
int6 = Class5(90094163)
list7 = [256, 8, 2, 16]
import _json
try:
    observe(int6.__rfloordiv__((int6 - int6)), int6)
    observe(observe.__name__)
    exec 'class b: a = a\nb = b.a' in {'a': True}, dict(zip(((9223372036854775807 << 6), int6, long4), list7))
    print repr(list7)
    observe(_json.scanstring(b'""'.decode('latin-1'), 2 % 3, None, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(getattr(__builtins__, 'print')('a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in enumerate((bytearray(b'a b  c') + bytearray(b'ab'))):
        if int8 > 4: break
        print repr(any9)
        print repr(list7)
        print repr(any9)
    if ({} < 'ab') or 'ab':
        observe(list7.insert(-1, 'Z'.decode('unicode-escape', 'ignore')), list7)
    else:
        observe(({-2: 0, 1L: [], 1: 1, 18446744073709551615: 2, 8: 3, 1.0: 4}).update([(1, 2)]))
        raise KeyError()
    print repr((lambda a, (b, c)=(1, 2), *rest: sorted(locals().items()))((int6 * int6), **{'b': (1, 2)[:], 'c': {1, 2, 3}}))
except Exception as error:
    print 'raised', repr(error)
class Class10(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __nonzero__(self):
        print 'in', 163
        return 2
    __trunc__ = lambda self: int6
    def __coerce__(self, other):
        print 'in', 129
        return (1e16, 0)
    def __or__(self, other):
        print 'in', 153
        return list7
    __ror__ = __or__
numeric11 = Class10()
try:
    del list7[:]
    print repr(int6)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12(object):
        def __enter__(self): return map(repr, {0: 'x', 8: 'y'}.viewitems())
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return True
    with Temp12():
        observe(_json.make_scanner([]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UserWarning())
    for int13, any14 in enumerate(bytearray(b'ab')):
        if int13 > 4: break
        print repr(any14)
        print ('%s' % (numeric11,))
        observe(int6.real, int6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({}.get(u'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list7, list7, int6))
except Exception as error:
    print 'raised', repr(error)
