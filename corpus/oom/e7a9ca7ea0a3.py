"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int6, str7 = 128, 'ab'
try:
    try:
        print 173
        import sys
        class Temp13:
            def write(self, text):
                sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
        sys.stderr = Temp13()
        try:
            temp14 = StopIteration(chr(65)[2])
            sys.excepthook(type(temp14), temp14, None)
        finally:
            sys.stderr = sys.__stderr__
        print
    finally:
        if True and 6L:
            print 181
        else:
            print repr(int6)
        observe(slice(1, 2))
    observe(int6.__rmod__(95093674), int6)
    observe(int6.__mod__((1073741823,)), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u' Eggs a1_'[None:-1:-1])
except Exception as error:
    print 'raised', repr(error)
