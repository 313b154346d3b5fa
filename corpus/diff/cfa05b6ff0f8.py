"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'\\12')
import math
def yielder2():
    for int3 in range(3):
        try:
            print repr((yield int3))
            temp4 = 3
            while temp4:
                temp4 -= 1
                print repr(7)
                yield u'\u0663'
            else:
                observe(((not {-2: True, -1: [], 1: 1, "Hello World" 'a': 2, 1.0: 3, 16: 4})).__ror__(True))
                break
            temp5 = 3
            while temp5:
                temp5 -= 1
                observe(bytearray1.__new__(type(bytearray(b'ab'))), bytearray1)
                yield 'Hello World'[:0L]
            else:
                print repr(bytearray1)
        finally:
            observe(int3.__format__(''), int3)
str6 = '\x0b\x1c-'
class Class7(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __index__(self):
        pass
        return u'spama1_'
    __int__ = __float__ = __index__
indexer8 = Class7()
class Class9(dict):
    __int__ = __long__ = __index__ = lambda self: 0
    tag = 'a b  c'
    def __unicode__(self, *rest):
        print 'in', 159
        return r'\nab'
    def __str__(self, *rest):
        print 'in', 176
        return '\tspam'
    __missing__ = lambda self, key: {'a b  c': -17L, 19: 'Eggs'}
dict10 = Class9({0: 'x', 8: 'y'})
try:
    try:
        raise AttributeError(7)
        observe(str6.title(), str6)
    finally:
        try:
            try:
                print 126
                observe((vars(type('Class', (), {'a': 1}))).itervalues())
            except (KeyError, IOError) as error:
                print 'raised', repr(error)
            else:
                print repr(bytearray1)
            finally:
                print repr(dict10)
            print ((0.2 - 7j) * -3.08), 'a'
            raise KeyError, (-7622, 13), None
        except Exception:
            print repr(dict10)
            observe(hash('aaaa'))
        str6 += '''a'''
except Exception as error:
    print 'raised', repr(error)
try:
    for int11, any12 in enumerate(yielder2()):
        if int11 > 4: break
        print repr(any12)
        if (u''[:] in u'Xab') or any12:
            continue
except Exception as error:
    print 'raised', repr(error)
int13 = -7
try:
    print list(iter('''X'''))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.getrecursionlimit())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp14(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            b = (c * 0.5) / (c + 300)
            b = row[3 % 3] / c
            b = 4 >> 4
        return a, b, kept
    observe(temp14(017, 257))
except Exception as error:
    print 'raised', repr(error)
def yielder15():
    temp16 = 3
    while temp16:
        temp16 -= 1
        int17 = int13
    else:
        yield [str6, indexer8]
        try:
            print repr(dict10)
        except LookupError as error:
            print 'raised', repr(error)
        else:
            try:
                observe(getattr(int13, 'real'))
                yield '\0\''
            except Exception as error:
                print 'raised', repr(error)
            else:
                int18 = (int13 + 65536)
            finally:
                print repr({(): 1, -9223372036854775807: -7135} % int13)
            print repr(dict10)
        finally:
            print repr(str6)
            print repr(str6)
    yield str6
    observe(classmethod(len))
    return
tuple19 = (1, 2)
try:
    dict10 = {'a': ' aaa,X \' ', 'b': 7, 1: -5}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.expandtabs(), str6)
except Exception as error:
    print 'raised', repr(error)
def varied20(a, b='a', *tuple21, **dict22):
    if (not 0.5) or True:
        if str6:
            return indexer8
    list23 = dict10.keys()
    return a, b, tuple21, sorted(dict22.items())
try:
    observe(bytearray1.endswith(str6, 0, 7), bytearray1)
    print repr(())
    observe(tuple19.__getitem__(0), tuple19)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict10, dict10, str6))
except Exception as error:
    print 'raised', repr(error)
