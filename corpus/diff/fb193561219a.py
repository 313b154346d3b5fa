"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {0: 'x', 8: 'y'}
str2 = 'a'
def yielder3():
    dict1.pop(u'a1_', 0)
    print repr('a b  c')
    yield set(str2)
    try:
        yield 0xffffffffL
        try:
            if not (2147483648 * 65536):
                yield 257
            yield '\n'
        finally:
            yield [3, 1, 2]
    finally:
        print repr([any4 for any4 in reversed([-0j, 6, ''])])
    yield 'a'
class Class5(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __len__(self):
        dict1.clear()
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        dict1[frozenset()] = (~(-3 ** 99))
        return [4][key] if isinstance(key, (int, long)) else (1073741823 > dict(dict1, a=(6 ** 2)))
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 169
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        pass
    def __str__(self, *rest):
        print 'in', 124
        return '\xff'
container6 = Class5()
class Class7:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        print 'in', 139
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return 2.2250738585072014e-308
    __len__ = lambda self: -1
walker8 = Class7().__iter__()
int9 = 17
try:
    print ('%.2s' % (container6,))
except Exception as error:
    print 'raised', repr(error)
list10 = [-2147483648, 6, 9, -1]
int11 = 9007199254740993
try:
    print dict1
except Exception as error:
    print 'raised', repr(error)
try:
    dict1 = dict1
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:<.8e}{{}}'.format(int9)
    observe(((u'%s%r' % ((u'\u0663').lower(), dict1))).islower())
    observe(TabError())
    print repr({1: 9L, r'\na1_': [], 1: 1, 257: 2, (1, 'a'): 3, 1.0: 4})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(())
except Exception as error:
    print 'raised', repr(error)
try:
    list10 = ['''a1_''', 'a b  c']
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 0, 'b': 0, 1: 0})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray(b'ab'): getattr(type(value), name).__get__(value)})().__ge__((2 * str2)))
except Exception as error:
    print 'raised', repr(error)
try:
    any12, any13 = temp14 = (0.5, [3, 1, 2])
    print repr((any12, any13))
    observe(abs(pow((((-3 ** 99) | 1073741824) * (-017)), 4)))
    observe(bool(x=str2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int9, int9, str2))
except Exception as error:
    print 'raised', repr(error)
