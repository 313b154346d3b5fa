# py27: pools-off
# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u'spam'
try:
    print ('<%#07.6r>' % (-7793,))
    try:
        for int3 in range(4):
            print repr(unicode1)
            for int4 in range(1):
                break
                break
        any5 = (~(1073741823 << 31))
    finally:
        observe(unicode1.rsplit(), unicode1)
    for int6 in range(1):
        print repr(int6)
    try:
        try:
            for int7 in range(0):
                print repr(unicode1)
            observe((bytearray(b'ab')).swapcase())
            {}[1]
        except Exception:
            print (cmp('a1_\n', (('a' > []) if (float('nan') > 8) else 'a')) >= 441)
    finally:
        dict8 = {str(int9): int9 for int9 in range(3) if int9}
except Exception as error:
    print 'raised', repr(error)
try:
    list10 = {str(int11): int11 for int11 in xrange(3) if int11}.keys()
except Exception as error:
    print 'raised', repr(error)
