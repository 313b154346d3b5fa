# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import cStringIO
StringI1, StringO2 = cStringIO.StringIO(b'\r\nHello World'), cStringIO.StringIO()
str3 = '\x20'
class Class4(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        pass
        return (not 0)
    def __lt__(self, other):
        pass
        return ('a b  c' in u'X')
    pass
keyed_thing5, keyed_thing6 = Class4(), Class4()
int7 = -2147483648
try:
    print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise UnicodeTranslateError(u'a\xe9', 1, 2, b'why')
    except TypeError, error:
        print type(error).__name__[:3], len(error.args)
        observe(StringO2.write(('a' + '')), StringO2)
    except:
        print 194
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda: 0).func_code: getattr(type(value), name).__get__(value)})().__eq__((lambda a, *b: a + 1).func_code))
    int7 //= 256
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b' ab,Hello World b ')[1:]: getattr(type(value), name).__get__(value)})().__delitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    dict8 = dict.fromkeys(set(), u' a 12')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(str3)
        try:
            observe(StringI1.flush(), StringI1)
            print 'at', 0
        finally:
            try:
                print repr(int7)
                raise KeyError(481, u'Eggs')
            except Exception:
                print 'at', 5
                print format(round(5e-324, 0), '.9%')
    except Exception as error:
        print 'raised', repr(error)
    else:
        print repr(str3)
    finally:
        print repr(str3)
    try:
        raise OverflowError(('a b  c').translate(None, str3))
    except LookupError, error:
        print type(error).__name__[:3], len(error.args)
        observe(int7.__rshift__(63), int7)
    except:
        int7 ^= 95905793
        raise
    observe((vars(type('Class', (), {'a': 1}))).items())
    print '{:{}.{}}'.format((1.4 * -2.76), 9, 3)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int9, any10 in enumerate(u'\xa012'):
            if int9 > 4: break
            print repr(any10)
            observe((IndexError(-7492)).__init__())
    finally:
        print repr(str3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(keyed_thing5)
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'b = [a] * 2; del a' in {'a': bytearray(1 * 3)}, {'Z': pow((-3 ** 99), 7, 10), '\0': [[1], (0x7f, 'a b  c'), 1]}
    print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(keyed_thing5, int7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cStringIO.StringIO())
    print (divmod(1e22, 3) < 'a')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str3.expandtabs(), str3)
    print repr(u'bHello World')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict({keyed_thing5: str3, 1L: int7}, a=(6,)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        [any11, (any12, any13)] = dict({}.iteritems()), ['ab', dict([(1, 2)])]
        any11, any12, any13 = any13, any11, any12
        any11, any12 = any12, any11
        print repr((any11, any12, any13))
        observe(cStringIO.StringIO())
    finally:
        print repr(int7)
        print -5.17, True
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StringO2.next(), StringO2)
    observe(str3.isalnum(), str3)
    observe(input())
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
