"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u'\u20ac'
import operator
dict2 = {-2: 'a', 6L: [], 0x7f: 1, 'Hello World': 2, u'\u2028\uac01': 3, -2: 4}
class Class3(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        print 'in', 193
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return '{}'
    __length_hint__ = lambda self: 2L
walker4 = Class3().__iter__()
class Class5(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        dict2[cmp({0: 'x', 8: 'y'}, (-6 % (1073741823 or 1)))] = walker4
        return (int('1\0') in ((int8, ' Eggs,Hello World \' ') for int8 in xrange(8) if walker4))
    def __lt__(self, other):
        dict2.pop((1, 'a'), 0)
        return None
    def __hash__(self):
        pass
        return 'a'
keyed_thing6, keyed_thing7 = Class5(), Class5()
tuple9 = ('a', 0)
try:
    import _weakref
    import gc
    class Temp10(object):
        pass
    temp11 = Temp10()
    weakref12 = _weakref.ref(temp11, lambda reference: observe('collected'))
    temp11.link = (temp11, temp11.__dict__, [temp11], lambda a=temp11: a, (a for a in [temp11]))[0]
    temp11.other = 1e16
    del temp11
    gc.collect()
    print weakref12()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    any13, any14 = temp15 = (u'X12', {'a': 'ab', 'b': True, 1: True})
    print repr((any13, any14))
except Exception as error:
    print 'raised', repr(error)
try:
    def binary16(any17, any18):
        if False or any18:
            def yielder19():
                for int20 in range(3):
                    try:
                        print repr((yield int20))
                        print ('%#+6.8F' % (0b101 // 10))
                    finally:
                        observe(unichr(9))
                        print repr((yield any18))
            print repr(list(yielder19()))
        else:
            if False:
                return {str(int21): int21 for int21 in (0, ((017 >> 62) | (+65536)), isinstance(any18, object)) if int21}
            return any18
        print 'at', 2
        return cmp(any17, any18)
    print repr(binary16(keyed_thing7, (((-9223372036854775807 - 1) if True or 4 else -7657) << 30)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(2147483648)
except Exception as error:
    print 'raised', repr(error)
class Class22(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __rdivmod__(self, other):
        dict2[(10 ** 30)] = u'ab'
        return {1, 2, 3}
    def __nonzero__(self):
        dict2.clear()
        return 3
    __float__ = lambda self: -7.82
    def __ge__(self, other):
        dict2[keyed_thing7] = (-9223372036854775807 - 1)
        return NotImplemented
    __int__ = __long__ = __index__ = lambda self: 0
    def __floordiv__(self, other, *rest):
        pass
        return 'aaaa'
numeric23 = Class22()
try:
    try:
        raise ValueError('bad')
        observe(dict2.__ge__({0: 'x', 8: 'y'}), dict2)
    finally:
        try:
            [][0]
        except Exception as error:
            print 'raised', repr(error)
        else:
            print 130
        finally:
            print repr(tuple9)
            dict2.clear()
            print repr(unicode1)
    any24 = numeric23
    observe(operator.__delslice__(filter((lambda value: value), [3, 1, 2]), 2L, 8))
    class Temp25(object): a = 1
    class Temp26(Temp25): b = 2
    class Temp27(Temp25): a = b = 3
    class Temp28(Temp26, Temp27): pass
    print Temp28.a, Temp28().b, [item.__name__ for item in getattr(Temp28, '__mro__', Temp28.__bases__)]
    Temp28.__bases__ = Temp27, Temp26
    print Temp28.a, Temp28().b
except Exception as error:
    print 'raised', repr(error)
tuple29 = ((),)
try:
    observe((set([(keyed_thing7, keyed_thing7), 127])).remove(-1))
    observe(operator.rshift(4611686018427387904, 64))
except Exception as error:
    print 'raised', repr(error)
try:
    if '\x0b\x1cab'.startswith(('{}a1_', unicode1), 0) and 'ab':
        if ('ab' != 5) and divmod((10 ** 308), 2):
            print 189
            exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': float((~65536))}
        elif tuple(sorted(enumerate('ab'))):
            print (4L != u'spam')
            dict30 = {repr(0): sum([1, 2, 3]), ((+257) & (5 - 7)): str(True)}
        temp31 = 3
        while temp31:
            temp31 -= 1
            if (1 <= slice(1, 2)):
                break
            elif False and 'ab':
                int32 = 3
        else:
            print repr(unicode1)
    else:
        1 / 0
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.isNumberType((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((-3 ** 99))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    temp33 = numeric23
    temp33 *= 0
    print repr(temp33)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode1.isnumeric(), unicode1)
    try:
        try:
            if not ['a1_', 1, 96216163]:
                observe(operator.invert(18446744073709551616))
            elif ('aaaab' in unicode1) and {1, 2, 3}:
                print repr(unicode1)
        except StandardError as error:
            print 'raised', repr(error)
        else:
            observe(operator.isub(cmp((1, 2), True), -1))
            1 / 0
        finally:
            try:
                dict34 = {(): cmp(long(2147483648), 'a1_'), keyed_thing7: range(2)}
            except Exception as error:
                print 'raised', repr(error)
            else:
                raise TypeError, ('a', ()), None
                observe(getattr(6L, 'real'))
            finally:
                observe((5.7e7).__rmod__(65535))
    finally:
        print 141
    print repr([[1], (255, '*'), 'a'])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple9, tuple29, dict2))
except Exception as error:
    print 'raised', repr(error)
