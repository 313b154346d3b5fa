"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {str(int3): int3 for int3 in bytearray(b'a b  c') if int3}
    __len__ = lambda self: 2L
walker2 = Class1().__iter__()
class Class4(dict):
    __hash__ = lambda self: 0
    tag = 1
    __missing__ = lambda self, key: 92852102
dict5 = Class4({0: 'x', 8: 'y'})
class Class6:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: repr(tuple(''))
    __float__ = lambda self: 9.5
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: walker2
    __int__ = __long__ = __index__ = lambda self: 0
    def __trunc__(self):
        pass
        return 2
    __float__ = lambda self: 8.2
numeric7 = Class6()
class Class8:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __len__(self):
        print 'in', 196
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        dict5['0'] = slice(0, None, -1)
        return [65535, 3, 9, -5][key] if isinstance(key, (int, long)) else (-65535)
    __getslice__ = lambda self, low, high: (low, high)
container9 = Class8()
try:
    class Temp10(object):
        def write(self, text):
            print 'wrote', repr(text)
    temp11 = Temp10()
    print >>temp11, oct((pow((2 ** 127), 4, 256) + 15860900000000000097030)).endswith(([96636512, 4, 5, 2],)), '%',
    print >>temp11, u'\uac01spam'
    print getattr(temp11, 'softspace', None)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(filter((lambda value: value), [452, 3, 1, 467]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.iterkeys(), dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset('0'))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary12(any13):
        temp14 = (-0.0 + (1 // 2))
        temp14 <<= 8
        print repr(temp14)
        return u'Hello World12'
    print repr(unary12('aaa{}'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-7.53).as_integer_ratio())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(dict5.viewvalues(), dict5)
        raise ValueError, u'-'.join('a'.split())
    except Exception:
        print repr(dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.__sizeof__() and 0, dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(127)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary15(value, list16=[]):
        "It remembers."
        list16.append(len(list16))
        def nullary17():
            return value, list16[-2:], u'\u01c5'
        return nullary17()
    print repr(unary15(8))
    exec compile('a; (a, 1)', 'typed', 'single') in {'a': (None,)}
    dict5[u' aaa a'] = 'ab'
    print repr(dict5)
    def nullary18():
        print list(((int19, container9) for int19 in bytearray(b'ab') if (set() is not None)))
        return
        print repr(257)
        return map((lambda value: value), bytearray(b'ab'))
    print repr(nullary18())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(None)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict5, dict5, ()))
except Exception as error:
    print 'raised', repr(error)
