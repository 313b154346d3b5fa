"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
BufferedRandom1 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b''), 4)
dict2 = {(1, 'a'): 8.7, u'ab': -6}
tuple3 = (0, 0)
def yielder4():
    yield ['a b  c'][-1]
    yield ((-11L ^ (-6 ** 2)) % (((2 ** 1024) // (256 or 1)) or 1L))
    print complex(len(set(xrange(9223372036854775805, 9223372036854775807))), 1), {9.223372036854775807e18: u'b', -1: 1073741824}
    yield 127
import _weakref
class Class5(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __len__(self):
        dict2[u'a12'] = dict2.get(u'a12', 0) * 1
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        dict2[-8] = 11
        return ['a'][key] if isinstance(key, (int, long)) else [3, 1, 2]
    def __str__(self, *rest):
        dict2.pop((1 - 2 ** 128), 0)
        return ''
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        print 197
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 154
container6 = Class5()
dict7 = {-2: -7729, -8: -6}
bytearray8 = bytearray(b'')
try:
    observe(bytearray8.rpartition('\n'), bytearray8)
    if (93581922 >= (float(9) + 4294967295)):
        observe(getattr(__builtins__, 'print')(18446744073709551616))
        print 'at', 7
    else:
        observe(bytearray8.join((u'\xbd', '', 'ab')), bytearray8)
        raise StopIteration('b')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int9, any10 in enumerate(dict2):
            if int9 > 4: break
            print repr(any10)
            if False or any10:
                continue
        tuple3 += (92957134, 0)
    finally:
        print 192
except Exception as error:
    print 'raised', repr(error)
try:
    observe((r'\nHello World').decode('latin-1', errors='replace'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=_weakref.proxy(observe): getattr(type(value), name).__get__(value)})().__getitem__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    temp11 = container6
    temp11 **= 2L
    print repr(temp11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str(buffer(bytearray8, 1)))
except Exception as error:
    print 'raised', repr(error)
int12 = 93657378
try:
    observe(BufferedRandom1.__repr__(), BufferedRandom1)
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array13 = array_module.array(b'u', u'a\u20ac')
try:
    print repr((int12, int12, dict2))
except Exception as error:
    print 'raised', repr(error)
