# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def unary7(any8):
    raise ValueError('bad')
    return list(('%+28g' % (+1)))
try:
    print (-2147483648 != u'\ud800')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({0: u'spam', u' b \uffff'[0:-1:3]: [1073741824, 4, 9, 2147483647]}.itervalues()).__getattribute__('__class__'))
    print repr(frozenset({1.4: 0, 'Hello World': 0}) * 3)
    print intern(b'12').split()
except Exception as error:
    print 'raised', repr(error)
try:
    print list(((int9, (2 ** 192 - 2 ** 64)) for int9 in (92197982, 99489637, (-3 ** 99)) if (not -7937)))
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            b -= 4
            b = 0.5 % 0.5
            if row[8 % 3] > row[0 % 3]:
                kept.append(256 % 5)
        return a, b, kept
    observe(temp10(2.2250738585072014e-308, 0x7f))
    observe(reload(__import__('errno')).EPERM)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeTranslateError(u'12\U0001f600', False, False, b'why'): getattr(type(value), name).__get__(value)})().__init__(frozenset()))
except Exception as error:
    print 'raised', repr(error)
