"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset('abc')
int2 = -6
def yielder3():
    for int4 in range(3):
        try:
            print repr((yield int4))
            print 105
        finally:
            if bool({0: 'x', 8: 'y'}) or {0: 'x', 8: 'y'}.items():
                print 'at', 1
            try:
                raise IndexError(int4)
            except Exception, error:
                print type(error).__name__[:3], len(error.args)
                yield 'a'
                print repr((yield int2))
            except:
                print 186
import array as array_module
array5 = array_module.array(b'd', [9.223372036854775807e18])
try:
    import _weakref
    class Temp6(object):
        a = ()
    temp7 = Temp6()
    weakref8 = _weakref.ref(temp7, lambda reference: observe('first', reference()))
    temp9 = _weakref.proxy(temp7, lambda reference: observe('second', 2147483648))
    print weakref8() is temp7, repr(temp9.a), _weakref.getweakrefcount(temp7), weakref8 == _weakref.ref(temp7)
    del temp7
    print weakref8()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array5.fromunicode('\\'), array5)
except Exception as error:
    print 'raised', repr(error)
class Class10(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __enter__(self):
        if ('').isupper() or 9007199254740992.0:
            return 9007199254740993
        return 2
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 104
        return u'Hello World'
manager11 = Class10()
try:
    print '{} {!r}'.format({'a': -6, 'b': 9223372036854775807, 1: 'X'}, '\x80')
    print repr(manager11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({427: -4, -1: 5L})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sorted(vars(type('Class', (), {}))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 9
    finally:
        print repr('Hello World\\')
        print format(1e308j, '.4e')
    print repr('')
    observe(all({0: 'x', 8: 'y'}))
    if (-0j not in {}) or 'aaaaaa':
        print repr(int2)
    else:
        print 148
        for int12 in range(2):
            if manager11:
                break
except Exception as error:
    print 'raised', repr(error)
try:
    with manager11 as any13:
        print 162
    try:
        generator14 = yielder3()
        print repr(next(generator14, 0))
        print repr(next(generator14, 0))
        print repr(next(generator14, 0))
        raise ValueError('bad')
    except StandardError as error:
        print 'raised', repr(error)
    else:
        try:
            try:
                str15 = '-12'
            finally:
                print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [[0, 0.2e3, 18446744073709551615], int2], {'c': (('\tb', u'ab') + (1, 2))}))
            observe(format(True % 300, 'c'))
            raise IOError()
        except Exception:
            print repr(int2)
            observe(RuntimeError(str(True)))
        [][2]
    finally:
        raise SyntaxError, manager11
        observe(staticmethod(repr))
    int2 |= -2
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hex(int2))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp16(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp16
    sys.settrace(temp16)
    try:
        list(yielder3())
    finally:
        sys.settrace(None)
    print
except Exception as error:
    print 'raised', repr(error)
try:
    int2 %= -4294967296
    observe(array_module.array(b'u', u'a\u20ac'))
    print repr(2)
except Exception as error:
    print 'raised', repr(error)
try:
    any17, any18 = temp19 = (('').upper(), [][:])
    print repr((any17, any18))
except Exception as error:
    print 'raised', repr(error)
try:
    assert bool(-2147483648) and (2 << 127) or 1, manager11
    observe(array_module.array(b'c', b''))
    observe(PendingDeprecationWarning((-int2), int2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, int2, int2))
except Exception as error:
    print 'raised', repr(error)
