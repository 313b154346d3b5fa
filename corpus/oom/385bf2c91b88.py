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
dict1 = {'a': -7115, 'b': 0.1, 1: 2147483648}
dict2 = dict.fromkeys(range(86), 'a')
import _collections
deque3 = _collections.deque(['a'])
import _struct
list4 = range(5)
list5 = [(), 0, 1]
long6 = (2 ** 1024)
try:
    observe(((u'a\uac01').upper()).title())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((__import__('thread').allocate_lock()).release_lock())
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = UnicodeDecodeError(b'ascii', b'', 0L, -2, b'why')
    temp7.__dict__ = 5
    print repr(temp7.args), repr(temp7.message), repr(getattr(temp7, 'start', 0)), len(temp7.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(int, dict1))
    print repr(u'\xdf\ufeff')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(list4)
    except Exception as error:
        print 'raised', repr(error)
    else:
        print 193
        for int8, any9 in zip(range(3), u'Hello Worldb'):
            print 168
            print repr(4.34e-14)
        else:
            del list5[(2 ** 64)]
            print repr(deque3)
    finally:
        observe(dict1.iterkeys(), dict1)
        [][-1]
except Exception as error:
    print 'raised', repr(error)
list10 = [7, 0x7f, -8.13]
try:
    list11 = list4
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(True)
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(2L):
        print repr(u' Eggs \u01c5')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((94774993 & ((9007199254740993 % -3) / -3)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list5, list10, dict2))
except Exception as error:
    print 'raised', repr(error)
