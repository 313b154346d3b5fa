from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b' a1_,b spam ')
unicode2 = u' a ab'
import _io
BufferedRandom3 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'a1_\n'), 4)
def yielder4():
    print repr((yield u'ab'))
    yield (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=(-9223372036854775807 * 9007199254740993), a={'a': 3, 'b': 92022377, 1: '%'}, c=(~(-6 + (-3 ** 99))))
    observe(memoryview(bytearray(b'ab')).tolist())
    yield 5
def yielder5():
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=-9223372036854775809, a={1L: 0, -2: [], 0.0: 1, 1: 2, True: 3, -2: 4}, c=7))
    if ((3 * 'a b  c') in u'spamab') and '\'X':
        yield u'\0a1_'
    yield unicode2
    if not 9007199254740993:
        assert -9 <= ((~5) >> 15)
    else:
        observe(unicode2.rstrip(), unicode2)
        yield unicode2
iterator6 = iter([3, 1, 2])
class Class7:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 111
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 112
        return [3, 1, 2][key] if isinstance(key, (int, long)) else ''
    __getslice__ = lambda self, low, high: (low, high)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __iter__ = lambda self: iter(['0'])
container8 = Class7()
try:
    try:
        try:
            print repr({0: 0, (): 0xffffffffL})
            observe(unicode2.isalnum(), unicode2)
        except Exception as error:
            print 'raised', repr(error)
        else:
            try:
                observe((r'\nX').islower())
            except Exception as error:
                print 'raised', repr(error)
            else:
                print repr(unicode2)
                observe(BufferedRandom3.readable(), BufferedRandom3)
            finally:
                print True
                observe(BufferedRandom3.writable(), BufferedRandom3)
        finally:
            print repr(bytearray1)
            observe(_io.BytesIO(''))
    finally:
        dict9 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    print (-float('nan')), 0xffffffffL
except Exception as error:
    print 'raised', repr(error)
try:
    container8[2:1] *= 1
    print repr(())
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in enumerate({hashable12: 3 for hashable12 in {'Hello World': 2, 9: [], 16: 1, True: 2, 0: 3, 1: 4}}.viewitems()):
        if int10 > 4: break
        print repr(any11)
        if intern(b'a1_\x0b\x1c').endswith(tuple(unicode2)) or ' ':
            int13 = -7663
        else:
            print 142
            break
        for int14 in range(2L):
            print 104
except Exception as error:
    print 'raised', repr(error)
dict15 = {' a1_,a1_ \xc3\xa9 ': -3, -2: ' X,12 a '}
bytearray16 = bytearray(b'ab')
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1, 2): getattr(type(value), name).__get__(value)})().__contains__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    print pow(0xffffffffL, 3)
    print map(repr, [1e22, 'a', 1])
    print list(iterator6)
    observe(dict15.values(), dict15)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp17():
        global shared18
        shared18 = (16812300000000000016425 & ((('' + 'ab')).count('a') << 0))
        print repr(shared18)
        if False:
            del shared18
    temp17()
    print repr(globals().get('shared18'))
except Exception as error:
    print 'raised', repr(error)
try:
    dict19 = dict15
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        del container8[:0]
        print repr(bytearray16)
    finally:
        del container8[::2]
        print repr(bytearray1)
        print repr('')
except Exception as error:
    print 'raised', repr(error)
import _collections
deque20 = _collections.deque([0, u'', 'a'])
try:
    observe(getattr(__builtins__, 'print')(None, (+-1), sep='b', end='.\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict15, dict15, unicode2))
except Exception as error:
    print 'raised', repr(error)
