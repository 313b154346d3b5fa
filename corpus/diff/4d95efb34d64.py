"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {}
try:
    print
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    try:
        raise RuntimeError(u'ab')
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print {hashable8: [temp9() for temp9 in [lambda: int10 for int10 in bytearray(b'ab')]] for hashable8 in [4611686018427387904, 257]}
    except:
        print 146
        print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(len({u'': 65536, u'a': 1e22}))
except Exception as error:
    print 'raised', repr(error)
