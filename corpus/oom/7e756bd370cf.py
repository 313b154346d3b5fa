from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print repr(' Eggs,Eggs aaa ')
    finally:
        print repr('\n')
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b'\'')[1:]: getattr(type(value), name).__get__(value)})().__getitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(any(xrange(3)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(128, 480))
    temp1 = 0
    while 1:
        temp1 += 1
        if temp1 > 2: break
        str2 = ' Hello World,aaa Eggs '
    observe(OverflowError())
except Exception as error:
    print 'raised', repr(error)
