def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class2(float):
    __slots__ = ()
import imp
try:
    class Class17(object):
        def __repr__(self): return '<thing 0>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 1
        def __new__(cls, *arguments):
            pass
            return object.__new__(cls)
        def __init__(self, value=0):
            pass
            self.a = value
    print repr(Class17('spamb'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader18 = _csv.reader([',a,a4,6\x20\n', b'9.5,\r\n', b'";;",\r\n'], quoting=1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader18.dialect).writerow([b'\n\r', 97301666, b'']))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader18.dialect).writerow, reader18), reader18.line_num)
    print ('%8x' % -5)
except Exception as error:
    print 'raised', repr(error)
