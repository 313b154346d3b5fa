"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(dir(u'Hello Worldaaa')[-3:])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((list.append).__objclass__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=pow((-3 ** 99), 0): getattr(type(value), name).__get__(value)})().__rshift__(127))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b):
        if a:
            c = 'ab'
        if (['\n', 'a1_'.decode('utf-32', 'replace')] != [1073741824, repr(15)]):
            del b
        print repr(sorted(locals().items()))
        return a and (b, c)
    print repr(temp1(({255: 1, frozenset('ab'): {' b,a1_ a ': 8.6, 0: ''}} >= dict.fromkeys({-7425, 16}, repr(zip([3, 1, 2], bytearray(b'ab'))))), -5))
    print ('%*.*f' % (0 % 9, 2, long(ord('\n'))))
except Exception as error:
    print 'raised', repr(error)
