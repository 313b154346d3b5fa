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
list1 = range(8)
import _ast
def binary2(any3, any4):
    print '{0:06,d}'.format(3)
    observe(list1.remove(any3), list1)
    return cmp(any3, any4)
def unary5(any6):
    print repr(list1)
    any7 = any6
    return any6
def unary8(value, list9=[]):
    "It remembers."
    list9.append(len(list9))
    def nullary10():
        return value, list9[-2:], 4294967295
    return nullary10()
dict11 = {}
try:
    class Temp12:
        a = 5
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 1
    class Temp14(Exception):
        a = b = 'ab'
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    observe(Kind.a)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.__setattr__ = lambda self, name, value: observe(name, value)
            if turn == 2:
                thing.__dict__ = {'b': staticmethod(int)}
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise KeyError, u'ab'
        observe(_ast.NotEq('''b'''))
    finally:
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter('b'), {1, 2, 3}))
    observe(dict11.values(), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict11.keys(), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict11.update(), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((12).bit_length())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Suite({0: 'x', 8: 'y'}, {-2, '\n'}))
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'class b: a = a\nb = b.a' in {'a': dict11}, dict11
    print repr(dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    print ((long('0x1f') & 456) < {' b,a1_ Eggs ': ',\r\n', (-(-9223372036854775807 - 1)): ',ab'})
except Exception as error:
    print 'raised', repr(error)
try:
    for int16 in range(True):
        print repr((int16 ** 2L))
        try:
            print repr(dict11)
        except StandardError as error:
            print 'raised', repr(error)
        else:
            observe(_ast.expr_context())
        finally:
            print repr(dict11)
            observe(__import__('sys'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray(b'\x0b\x1c')).rstrip() * 2)
except Exception as error:
    print 'raised', repr(error)
try:
    if ((3).bit_length() ^ (9 & (4294967295 ^ 2147483648))) <> (127 >> 32):
        print 161
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=-0j: getattr(type(value), name).__get__(value)})().__pos__())
    else:
        print float('-inf'), 'a'
        raise RuntimeError
    import _io
    temp17 = _io.IncrementalNewlineDecoder(None, 0)
    observe(temp17.decode(u'a\r'), temp17.getstate(), temp17.decode(u'\rb', -1), temp17.newlines)
    observe(temp17.setstate((b'', 0)), temp17.decode(u'\r\n', True), temp17.reset(), temp17.newlines)
    print pow((017 + 18446744073709551615), 3)
    print repr(dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict11, list1, 0))
except Exception as error:
    print 'raised', repr(error)
