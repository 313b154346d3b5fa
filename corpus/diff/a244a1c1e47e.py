# py27: schedule=033
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
iterator1 = iter([])
set2 = set([128, u'\udc00spam', 'a'])
import datetime as datetime_module
class Class3(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0)
    def dst(self, moment): return datetime_module.timedelta(0, 600 * 9)
    def tzname(self, moment): return 'a b  c'
tzinfo4 = Class3()
datetime5, time6 = datetime_module.datetime(2654, 12, 12, 0, 0, tzinfo=tzinfo4), datetime_module.time(7, 32, 3, tzinfo=tzinfo4)
iterator7 = iter([])
import _collections
unicode8 = u'\u0663\xa0'
list9 = [92992951, 1, 3, 1073741824]
try:
    try:
        list9[0L] = long('2')
        print repr(list9)
        raise TypeError, 2147483647
    except Exception:
        temp10 = -7996
        temp10 += 7
        print repr(temp10)
        observe((((1 - 2 ** 128) % ((2 ** 53 + 1L) or 1L))).__rmod__((-7073 if False or frozenset('ab') else (~-1))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(range(-1 % 9, 4, 1))
    try:
        print 173
    except (ZeroDivisionError, ValueError) as error:
        print 'raised', repr(error)
    else:
        any11 = 65536
    finally:
        print 126
    observe(_collections.deque([[-6], ('a', 65536), 'a b  c'], 4))
    set2 -= {257, 0}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    any12 = '\x20\x20'
except Exception as error:
    print 'raised', repr(error)
try:
    for int13, any14 in enumerate(list9):
        if int13 > 4: break
        print repr(any14)
        break
        observe(_collections.deque(iterator7, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode8._formatter_parser(), unicode8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set2.isdisjoint([u'', 10493100000000000067035]), set2)
except Exception as error:
    print 'raised', repr(error)
try:
    print (0 in 'ab')
except Exception as error:
    print 'raised', repr(error)
try:
    if (-sum((-9223372036854775807, 7, 1))):
        if bool(len(list9)):
            try:
                raise ValueError('bad')
                print repr(list9)
            except StandardError as error:
                print 'raised', repr(error)
            else:
                print repr((420 ^ 2147483647))
            finally:
                [][1]
            observe(iterator7.__length_hint__(), iterator7)
        else:
            print repr(list9 // {0: 'x', 8: 'y'})
            observe(map((lambda a, b: (b, a)), bytearray(b'a b  c'), u''))
    else:
        print 117
        observe((bytearray(b'ab')).__setitem__(-1, 65))
except Exception as error:
    print 'raised', repr(error)
def fail(value):
    raise IndexError(value)
fail(1)
