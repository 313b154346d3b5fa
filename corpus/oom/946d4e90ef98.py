"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u''
iterator2 = iter([0])
import operator
class ClassError3(RuntimeError):
    __len__ = lambda self: 0
try:
    def yielder4():
        for int5 in range(3):
            try:
                print repr((yield int5))
                int5 ^= -2147483648
                continue
            finally:
                print 167
                observe(int5.__radd__(int5), int5)
    print repr(list(yielder4()))
except Exception as error:
    print 'raised', repr(error)
class Class6(dict):
    __getitem__ = lambda self, key: ['\x0b\x1c'][key]
    __missing__ = lambda self, key: (0.0 - float('inf'))
dict7 = Class6({(2 ** 53 + 1L): 'a', 19: [], -3: 1, u'a': 2, -1: 3, 0: 4})
try:
    print repr(len(set()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(iterator2.next(), iterator2)
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = 3
    while temp8:
        temp8 -= 1
        class Temp9(object):
            def __enter__(self): return True
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (not [1073741823, 4, 1, 0b101])
        with Temp9():
            print 168
        dict7.clear()
        print repr(dict7)
    else:
        print ('%*.*f' % (0 % 9, 3, 9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary10(any11):
        print 198
        observe(dict7.viewitems(), dict7)
        return []
    print repr(unary10(('{:{}.{}}'.format(0.1, 2, 9)).lower()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).isspace())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.__idiv__(('Z').count('ab'), (-1 + (4294967296 % 7))))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-7585 << 15), ([any12 for any12 in iterator2], cmp(0xffffffffL, u'spam'))
    int13 = hash(1e22)
    observe(dict7.viewkeys(), dict7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([int14 & 10 for int14 in [1, 2, 3] if int14 >= 4294967296])
except Exception as error:
    print 'raised', repr(error)
int15 = -7920
try:
    print repr((int15, int15, int15))
except Exception as error:
    print 'raised', repr(error)
