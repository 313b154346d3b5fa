# py27: collect
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(({'a': 1, 'b': 3, 1: (2 ** 192 - 2 ** 64)}.viewvalues()).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict({'a': 0.5, '{:\x200,.4}{{}}'.format(9007199254740993): 'b'}, a=[[17], (65536, 1), 1]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([65536, '12', 0])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((repr(5)[9223372036854775807:]).expandtabs(1))
except Exception as error:
    print 'raised', repr(error)
try:
    print 9.7
except Exception as error:
    print 'raised', repr(error)
def yielder1():
    print list(iter([6, 1, '''12''']))
    print repr(0x7f >= 65536)
    yield abs(2.5)
    print ('%#29s' % ('a',))
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda a, b=1: a): getattr(type(value), name).__get__(value)})().__setattr__('__class__', {8: 0, -1: 0}))
except Exception as error:
    print 'raised', repr(error)
try:
    any2 = int(((map((lambda value: value), '') or complex(False, 3)) < u' b a1_'))
except Exception as error:
    print 'raised', repr(error)
