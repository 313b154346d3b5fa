def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((u'{}{:>4}'.format(None, u'\ud800')).find(' '))
except Exception as error:
    print 'raised', repr(error)
import sys
try:
    observe((bytearray(b'')).insert(-1, 32))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=xrange(3): getattr(type(value), name).__get__(value)})().__repr__())
    list3 = [3, 1, 2]
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.stdin.xreadlines(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
