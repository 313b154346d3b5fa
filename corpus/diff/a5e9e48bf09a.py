# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((12183300000000000013226 << 64)).__mod__(((), 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary1(any2):
        try:
            raise ValueError, ((1073741824).conjugate() if not any2 else (256 * -9223372036854775807))
        except StandardError, error:
            print type(error).__name__[:3], len(error.args)
            return
        except:
            return
        for int3, any4 in zip(range(3), coerce(-9.31, (-(0xffffffffL ^ 9223372036854775808)))):
            break
            observe(int3.__rand__(493), int3)
        else:
            print 110
        return any2
    print repr(unary1(True))
    observe(len(locals()) > 0)
except Exception as error:
    print 'raised', repr(error)
