# py27: collect
from __future__ import absolute_import, with_statement
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(range(4))
int2, str3 = 99551724, 'b'
dict4 = {127: 0.1, 16: [], True: 1, 'a': 2, u'X': 3, u'e\u0301Hello World': 4}
int5 = -9223372036854775807
class Class6(set):
    __slots__ = ()
    __getitem__ = lambda self, key: [0][key]
    __getitem__ = lambda self, key: [94221089][key]
    def __format__(self, *rest):
        dict4.pop(16, 0)
        return 'b"'
set7 = Class6(())
bytearray8 = bytearray(b'\x20')
import array as array_module
try:
    observe((vars(type('Class', (), {'a': 1}))).__getitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    for int9 in range(4):
        break
except Exception as error:
    print 'raised', repr(error)
try:
    int2 -= -9223372036854775807
    observe((str3).isalnum())
    observe(str3.format(str3, [(2 ** 1024), 0], a=[2.5, 9223372036854775807]), str3)
    dict4['self'] = dict4
    print repr(int5)
except Exception as error:
    print 'raised', repr(error)
try:
    def binary10(any11, any12):
        print repr(dict4)
        for int13 in range(1):
            for int14, any15 in enumerate(dict4):
                if int14 > 4: break
                print repr(any15)
                return {'', -1}
                dict4[()] = 92325222
                print repr(str3)
            if (',' not in (frozenset('ab') ^ set1)) or any12:
                break
        return cmp(any11, any12)
    print repr(binary10((), dict({u' ': 4611686018427387904, 8: [], 1: 1, 1L: 2, 'ab': 3, 1: 4}, a=('<%r>' % ({0: 'x', 8: 'y'},)))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict4)
    observe(setattr(lambda: 0, 'a', 434))
    print repr(min([(-0.5), dict4], (dict(dict4, a=dict([(-6, 2147483648), [(2 ** 53 + 1L), (1, 2)]])), zip(enumerate('ab'), (int16 for int16 in (1, 2))))))
    for int17, any18 in zip(range(3), set()):
        print 110
        print repr(any18)
    else:
        try:
            1 / 0
        except RuntimeError, error:
            print type(error).__name__[:3], len(error.args)
            print 151
            observe(basestring())
        except:
            print 190
            observe(array_module.array(b'f', [0.5, 9]))
except Exception as error:
    print 'raised', repr(error)
try:
    str3 += 'Eggs\0'
    if int5 % 2:
        def temp19(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-2, 3):
                kept.append(c)
                if 0.5 != b:
                    kept.append(2 >> (c + 300))
                b ^= a
            return a, b, kept
        observe(temp19(-6, 1 / 4.0))
        raise OSError(-7051, (str3 or -9223372036854775809), (2 * str3))
    else:
        int5 <<= 4
    print repr(int5)
    observe(str3.rfind('a'), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((1e16).__neg__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('aaa12' in unicode([[-7661], (9.2, 1), 479]))
    observe(array_module.array(b'l', [1, 8, 0]))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=2.5: getattr(type(value), name).__get__(value)})().__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%c%c' % (u'7', int2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int5, bytearray8, bytearray8))
except Exception as error:
    print 'raised', repr(error)
