def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
try:
    def yielder2():
        if True or dict({-2: 0.0, '\\\t': [], '\\\x20': 1, True: 2, u'a': 3, 1: 4}, a=(4 * '')):
            print repr(0)
        else:
            try:
                int3 = ((-65535) >> 15)
            except SyntaxError as error:
                print 'raised', repr(error)
            else:
                print 127
            finally:
                print 166
            yield u' '
        yield ('%s' % ({128: u'b', -2: [], -1: 1, 'a': 2, 16: 3, 1L: 4},))
        observe((classmethod((lambda any4: (any4, [(1, 2), ((2 ** 53 + 1L) >> 30), [][2]])))).__new__(type((-pow(18446744073709551615, 4, (0b101 or 1))))))
    print repr(list(yielder2()))
except Exception as error:
    print 'raised', repr(error)
try:
    class Old5:
        def __repr__(self): return '<thing 8>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 1
        def __coerce__(self, other):
            print 'in', 154
            return (1, other)
        __hex__ = __oct__ = lambda self: '12a1_'
        __float__ = lambda self: 5e-324
        __nonzero__ = lambda self: (not bytearray(b'ab'))
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old5(): getattr(type(value), name).__get__(value)})().__xor__(Old5()))
    observe(([-4.49, (), True]).__new__(type({'a': 'a b  c', 'b': 0, 1: 'a'})))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'12'[1:1:-2])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'ab').rjust(0, '\0'))
    dict6 = {(7.8 - 3j): u'{}{:>4}'.format((18446744073709551615).bit_length(), u'abaaa'), u'': 1.0}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.unpack_from(b'<h', '' * 9, -1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('b', True, (10 ** 30)) * True)
    print repr(((set() ^ set())).symmetric_difference(()))
    try:
        dict7 = {'a': 65536, 'b': True, 1: 0}.copy()
    finally:
        print repr(4294967296)
    for int8 in range(0):
        print 109
except Exception as error:
    print 'raised', repr(error)
