# py27: collect
from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import zlib
int1 = 1073741823
class Class2:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __pow__(self, other):
        pass
        return NotImplemented
    __rpow__ = __pow__
    def __pos__(self):
        print 'in', 184
        return (2 ** 192 - 2 ** 64)
    __nonzero__ = lambda self: '12'
    def __xor__(self, other):
        print 'in', 167
        return NotImplemented
    __rxor__ = __xor__
    def __iand__(self, other, *rest):
        print 'in', 191
        return NotImplemented
numeric3 = Class2()
float4 = 1e16
list5 = [32767, 1, 2, 1]
import _csv
reader6, writer7 = _csv.reader([',84,"5^"\n', '9.7,98,"^7"\n']), _csv.writer(type('Echo', (), {'write': repr})())
try:
    observe(('Z').isdigit())
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(-1):
        print repr(-9223372036854775807)
        continue
    for int11, any12 in enumerate((any13 for any13 in {0: 'x', 8: 'y'}.keys()[-1:-2])):
        if int11 > 4: break
        print repr(any12)
        del list5[-9:]
        print repr(list5)
        print repr(repr(any12))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(0):
        print ((~9L) & (2 ** 53 + 1L))
except Exception as error:
    print 'raised', repr(error)
try:
    list5.append(numeric3)
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reader6.dialect, reader6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int1, int1, int1))
except Exception as error:
    print 'raised', repr(error)
class Class33(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    def __len__(self):
        pass
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        pass
        return [482, 8, 7, 97900423][key] if isinstance(key, (int, long)) else (set('abc') - set('ab'))
    def __str__(self, *rest):
        del list5[1:]
        return "a1_" 'a1_'
container34 = Class33()
try:
    observe((vars(type('Class', (), {'a': 1}))).iteritems())
    list35 = list5
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    if ([repr((0.0, 'ab', 0)), (~98353295), dict(enumerate([3, 1, 2]))] < [[temp36 for temp36 in range(2)] for any37 in 'Z' if int1 <= -7738 if temp36]):
        try:
            print list(iter('a\r\n'))
        except (TypeError, AttributeError) as error:
            print 'raised', repr(error)
        else:
            for int38 in range(True):
                break
        finally:
            any39 = -12L
            print ('%(a)r %(b)s' % {'a': any39, 'b': int1})
        int1 -= 0x7f
    else:
        list5 += [65536, 0, 7, 1073741824]
        observe(({1: 2}.viewkeys()).__ne__({True: 0, 'a': [], 1: 1, 65535: 2, u'a': 3, (): 4}))
except Exception as error:
    print 'raised', repr(error)
