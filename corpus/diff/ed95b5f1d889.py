"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = '-\x20'
str2 = 'Eggs'
def unary3(any4):
    try:
        observe(((lambda: 0).__get__(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), 'ab', {'c': any4}))).__doc__)
    except (TypeError, RuntimeError) as error:
        print 'raised', repr(error)
    else:
        return any4
    finally:
        dict5 = {('ab', (((-3 ** 99) // (18446744073709551616 or 1L)) >> 63)): any4, 1.0: any4}
        for int6, any7 in zip(range(3), {1, 2, 3}):
            for int8 in range(3):
                print repr({hashable9: (frozenset('ab') ^ frozenset('ab')) for hashable9 in dict5} * 5)
            any10 = str2
        else:
            print repr(97017310)
    print repr([any4, any4, any4])
    return str2
class Class11(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __div__(self, other):
        print 'in', 168
        return r'\naaa'
    __rdiv__ = __div__
    def __unicode__(self, *rest):
        print 'in', 113
        return '%\t'
    def __lshift__(self, other):
        print 'in', 154
        return ord('*')
    __rlshift__ = __lshift__
    __float__ = lambda self: 9.223372036854775807e18
    def __floordiv__(self, other, *rest):
        print 'in', 110
        return ((True ^ -9223372036854775809) if bool(((1, 2)[:] * 0)) else True)
numeric12 = Class11()
try:
    print repr(u'\U0001f600aaa')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(numeric12 // dict(dict({0: 'x', 8: 'y'}, a=2147483647).iteritems()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.ljust(20), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.istitle(), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((str2).rfind(' ', 1))
except Exception as error:
    print 'raised', repr(error)
try:
    list13 = [32767, 7, 3, 65536]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset([-7663, -4.30]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:0>}'.format(a=range(1))
    observe((list.__len__).__get__(None, dict))
    class Old14:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 8
        def __cmp__(self, other): return 1
        def __and__(self, other):
            print 'in', 185
            return (-(-3.16 - 5))
        __rand__ = __and__
        __contains__ = lambda self, item: None
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__iter__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__mul__(3))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__pow__(0))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__mod__((1, 2)))
    print format('b'.join('a b  c'.split()), '^.1s')
except Exception as error:
    print 'raised', repr(error)
try:
    for int15 in range(-1):
        print repr(int15)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeEncodeError(b'ascii', u'Eggs', 0L, -1, b'why')).__new__(int))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
