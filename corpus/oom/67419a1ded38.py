from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import zipimport
str1 = 'a b  c'
import _struct
Struct2 = _struct.Struct(b'>BB')
list3 = [-5, 0, 7, 482]
try:
    observe(zipimport.ZipImportError())
    observe(_struct.pack_into(b'!B', bytearray(b'ab') * 4, 1, ((1 - 2 ** 128)).bit_length()))
    for int4 in range(1):
        print repr(str1)
        observe(complex('(2+4j)'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(repr(u'ab'))
    observe(enumerate(u'Hello Worldaaa', cmp(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), {1: 2, 3: 4}, {'c': (-3 ** 99)}), 'ab')))
except Exception as error:
    print 'raised', repr(error)
dict5 = {0: 'x', 8: 'y'}
try:
    print 'a'
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder6():
        observe((__import__('thread')._local()).__setattr__('__class__', ()))
        return
        yield (--7526)
        try:
            {}['a']
        except StandardError, error:
            print type(error).__name__[:3], len(error.args)
            try:
                [any7, (any8, any9)] = -6, (256, 5L)
                any7, any8, any9 = any9, any7, any8
                any7, any8 = any8, any7
                print repr((any7, any8, any9))
            finally:
                observe(zipimport.ZipImportError())
                print repr((yield {0: 'x', 8: 'y'}))
        except:
            print repr(dict5)
        print 'at', 1
    print repr(list(yielder6()))
except Exception as error:
    print 'raised', repr(error)
try:
    print float('inf'), (0, (2 ** 192 - 2 ** 64), -2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary10(any11):
        print format((-0.0 + 4294967295), '\x200,.1')
        return -2147483648
        return any11
    print repr(unary10(dict5))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-7624 * 1073741824))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary12(any13):
        print (10 ** 30)
        if (any13 < 'ab'):
            return
        return sorted(sorted(list3))
    print repr(unary12(1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(range(-1 % 9, 1, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    assert ('' in str1)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp14: pass
    class Temp15(Temp14): pass
    class Temp16(object):
        __slots__ = ((u'', frozenset()) * 2)
    class Temp17(object):
        __slots__ = ((abs(((abs(-0.0) ** 0.5) * (float('inf') % 7))) ** 5.8e9) ** 2)
    family18 = (Temp14, Temp15, Temp16, Temp17)
    family18[0 % 4]().__class__ = family18[9 % 4]
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family18]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, dict5, str1))
except Exception as error:
    print 'raised', repr(error)
