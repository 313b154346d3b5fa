"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 96036096
class Class2(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        print 'in', 195
        return 1
    __int__ = __float__ = __index__
indexer3 = Class2()
bytearray4 = bytearray(b'')
import _io
import math
try:
    def yielder5():
        print 170
        yield -17L
        observe(int1.__getnewargs__(), int1)
    print repr(list(yielder5()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([(), -1, 8])
    int1 *= 65536
    print list(((int6, ' spam,aaa \' ') for int6 in xrange(9223372036854775805, 9223372036854775807) if int1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 186
        try:
            for int7, any8 in zip(range(3), [1, 93188143, 0]):
                observe((('a b  c' + 'ab')).ljust(7, ' '))
                continue
            else:
                1 / 0
                print repr(int1)
            raise IndexError, u'\U0001f600\udc00'
        except Exception:
            def yielder9():
                observe(UnicodeDecodeError(int1))
                yield (int1 & int1)
                print repr(bytearray4)
            print repr(list(yielder9()))
    finally:
        pass
        observe(bytearray4.rstrip(), bytearray4)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        {}[16]
    except (RuntimeError, ValueError), error:
        print type(error).__name__[:3], len(error.args)
        print 119
        for int10 in range(1):
            try:
                raise UnicodeTranslateError(u'', 2, -1, b'why')
            except IndexError, error:
                print type(error).__name__[:3], len(error.args)
                [any11, (any12, any13)] = ((int10 ^ (-int10)) | int1), [[1, 497, 'a b  c'], None]
                any11, any12, any13 = any13, any11, any12
                any11, any12 = any12, any11
                print repr((any11, any12, any13))
                break
            except:
                print 149
                observe((tuple((1, 2)[-1:1])).__getslice__(0, indexer3))
            dict14 = {127: u'12', '\t,': ''}
    except:
        print ('%*.*f' % (0 % 9, 9, 0.5))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(bytearray4)
    finally:
        observe(len([-0j, indexer3, {}]))
    observe((((set()).symmetric_difference('a b  c')).symmetric_difference([1073741824, 1L, 'a'])).pop())
    try:
        for int15 in range(3):
            for int16, any17 in zip(range(3), ([-4, 4, 8, 0x7f] * 0)):
                observe(bytearray4.rstrip(), bytearray4)
                break
            else:
                print repr(bytearray4)
            def temp18(a, b, row=[300, 2.5, -7]):
                kept = []
                for c in xrange(254, 259):
                    a = row[9 % 3] + c
                    if row[6 % 3] > c:
                        kept.append(c / row[3 % 3])
                    a, b = b, (c * 0.5)
                return a, b, kept
            observe(temp18(9007199254740992.0, 9 / 4.0))
        raise ValueError
    except Exception:
        observe((None).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-2147483648)
except Exception as error:
    print 'raised', repr(error)
import marshal
try:
    int19 = -7129
    observe(IndentationError())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=True: getattr(type(value), name).__get__(value)})().__rand__((19716700000000000055194 not in {0: 'x', 8: 'y'}.viewkeys())))
    def yielder20():
        if not u'b':
            yield {str(int21): int21 for int21 in xrange(3) if int21}.get(int19)
        yield int1
        print repr(int1)
        print repr((yield tuple([-7, u'b'[:False], bytearray(b'ab')])))
    print repr(list(yielder20()))
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array22 = array_module.array(b'B', [1, 8, 8])
try:
    observe(math.erf(0.83))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b'abcdef'): getattr(type(value), name).__get__(value)})().__ge__(memoryview(b'abcdef')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((1e308j - 4611686018427387904) - 5.6)).__lt__(int1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: -7447, True: [], 'a': 1, ' b,Eggs \x80 ': 2, ' Hello World,ab a1_ ': 3, 1.0: 4}.viewitems(): getattr(type(value), name).__get__(value)})().__ne__({1.0: '\n', 9007199254740992.0: set()}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray4, bytearray4, bytearray4))
except Exception as error:
    print 'raised', repr(error)
