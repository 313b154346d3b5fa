# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {0: 'x', 8: 'y'}
try:
    temp13 = 3
    while temp13:
        temp13 -= 1
        def temp14():
            global shared15
            shared15 = (-5 + 6.5j)
            print repr(shared15)
            if ((u'ab' + 'ab') > 127):
                del shared15
        temp14()
        print repr(globals().get('shared15'))
        break
    else:
        try:
            raise RuntimeError, (reduce((lambda a, b: cmp(repr(a), repr(b))), dict5.items(), 1) if (u'ab' == (u'ab'[:]).translate({97: None, 98: 65})) else 3L)
        except StandardError, error:
            print type(error).__name__[:3], len(error.args)
            print 'at', 9
        except:
            print 'at', 0
            observe((9007199254740992.0).as_integer_ratio())
except Exception as error:
    print 'raised', repr(error)
try:
    dict5[0] = (~484)
    print repr(256)
except Exception as error:
    print 'raised', repr(error)
