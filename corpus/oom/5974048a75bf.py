"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 117
        return (u'\xe9' in 'Z')
    def __lt__(self, other):
        print 'in', 133
        return (('ab\xe9').rjust(3) in ((4,) + ((1, 2) * 2)))
    pass
keyed_thing2, keyed_thing3 = Class1(), Class1()
def varied4(a, b=9007199254740993, *tuple5, **dict6):
    exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': (5e-324 - float('inf'))}
    return
    return a, b, tuple5, sorted(dict6.items())
str7 = ' b,b ab '
import _io
BufferedRandom8 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'%\x80'), 4)
try:
    observe(str7.center(4, '\0'), str7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str7)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp9(object):
        def __trunc__(self): return [(lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))('ab'), (0xffffffffL).bit_length()]
        def __dir__(self): return frozenset(['Z', 65535, -2, (), u'', -2])
        __members__ = __methods__ = [10, 0, 4, 0]
    print repr(int(Temp9()))
    observe((SyntaxWarning(18)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in enumerate(iter(str7)):
        if int10 > 4: break
        print repr(any11)
        print repr(int10)
        observe((BufferedRandom8).detach())
    observe(('spam\xc3\xa9').rjust(5, 'Z'))
    observe(({1, 2, 3}).__and__((frozenset() - frozenset([0, 8, 16]))))
except Exception as error:
    print 'raised', repr(error)
list12 = [7, '', '\t']
try:
    print repr(keyed_thing2)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise (ValueError, KeyError), 'a'
    except (ValueError, RuntimeError), error:
        print type(error).__name__[:3], len(error.args)
        try:
            print 174
            any13 = [017, 4, 6, 65535]
            raise UnicodeDecodeError(b'ascii', b'Eggs', 0, 1, b'why')
        except Exception:
            observe(list12.__setitem__(0, float('Infinity')), list12)
        observe(list12.__ge__(list12), list12)
    except:
        for int14, any15 in enumerate(reversed(str7)):
            if int14 > 4: break
            print repr(any15)
            print 120
        observe((dict.fromkeys([keyed_thing2, 4294967295], str7)).clear())
    iterator16 = ((int17, reduce(varied4, bytearray(b'ab'), 0)) for int17 in [(0xffffffffL).bit_length(), 95574648] if bool((~1)) and (u'', 12))
except Exception as error:
    print 'raised', repr(error)
import _warnings
list18 = [32767]
def fail(value):
    raise IndexError(value)
fail(())
