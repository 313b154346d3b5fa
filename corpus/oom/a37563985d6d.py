# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = []
try:
    import _sha
    temp4 = getattr(_sha, 'new', 0) or getattr(_sha, 'sha')
    md5_5 = temp4('ab')
    observe(md5_5.hexdigest(), (md5_5).hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    del list1[0:]
    print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    list6 = ['Hello World', bin(2147483648)]
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7():
        global shared8
        shared8 = long(6)
        print repr(shared8)
        if -9 == cmp(False, []):
            del shared8
    temp7()
    print repr(globals().get('shared8'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int.real: getattr(type(value), name).__get__(value)})().__set__(18446744073709551615, intern(b'Hello World{}')))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:{}.{}}'.format(0.0, 4, 7)
    list1[0] = -4
    print repr(list1)
    import sys
    record9 = sys.long_info
    observe(record9 * 3)
    print ('%f' % (2 ** 192 - 2 ** 64))
except Exception as error:
    print 'raised', repr(error)
