def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class2:
    def __index__(self):
        print
        return 1
    __int__ = __index__
try:
    sorted('', reverse=Class2())
except Exception as error:
    print 'raised', repr(error)
try:
    iterator3 = reversed({'a': 1, 'b': 'a', 1: 1}.keys())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(u'\u01c5')
    finally:
        print
        observe((buffer(b'abcdef')).__getslice__(-1, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bin(473)).encode())
except Exception as error:
    print 'raised', repr(error)
