# py27: pools-off
from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def nullary1():
    observe(max((bytearray(b'ab')).center(-1)))
    print repr(reduce(max, bytearray(b'ab'), 1))
    return 4294967296
dict2 = dict.fromkeys(range(21), True)
class Class3:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return '0'
    __len__ = lambda self: 3
walker4 = Class3().__iter__()
list5 = [2, 5, 1, -7826]
int6 = 96390995
complex7 = complex(0.5, -0.73)
try:
    observe((iter(bytearray(b'ab'))).__getattribute__('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex7.__format__('<-18'), complex7)
    import _json
    temp8 = _json.make_encoder({}, lambda value: [type(value).__name__, value][:0], _json.encode_basestring_ascii, None, ':', ',', 0, 2 % 2, 6)
    print repr(temp8([{'a': 'a', 'b': 9.4, 1: 'Hello World\0'}, {1: {0: walker4, u'ab': bytearray(b'ab')}, 'a': 1}], 0))
    print repr(walker4)
    try:
        try:
            print repr(dict2)
            try:
                print 133
                raise ValueError((1e308 / 256))
            except Exception:
                raise
            raise 'bHello World'
        except Exception:
            any9, any10 = temp11 = [dict({'a': 0.1, 0.0: [], u'\u20ac': 1, 16: 2, 2147483648: 3, (): 4}.iteritems()), ('ab').upper()]
            print repr((any9, any10))
        print ('%07x %F' % (0,))
    except StandardError as error:
        print 'raised', repr(error)
    else:
        print 'at', 9
        observe(_json.make_scanner(context=int6))
    finally:
        print repr(dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({8: 8L, 0: 0}).itervalues())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print format('aaa%', '*<0')
    finally:
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(3):
        if ('' is not None) or bytearray(b'spamX'):
            continue
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeDecodeError(b'ascii', b'a\xe9', 1, 2, b'why'): getattr(type(value), name).__get__(value)})().__init__((list5 * 0)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(nullary1())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list(`int6`))
except Exception as error:
    print 'raised', repr(error)
try:
    for int13, any14 in enumerate(list5):
        if int13 > 4: break
        print repr(any14)
        print 196
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict2, int6, list5))
except Exception as error:
    print 'raised', repr(error)
