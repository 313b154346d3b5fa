# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _csv
    reader2 = _csv.reader([',9.3,\n', '^a,\ra,"^\n', '4.7,,\n'], escapechar=b'^', doublequote=0, quoting=1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader2.dialect).writerow([b'', 7, b'a"']))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader2.dialect).writerow, reader2), reader2.line_num)
    import sys
    observe(sys.stdin.read(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
    try:
        any3, any4 = temp5 = ((bytearray(b'ab')).swapcase(), '0'.join('a b  c'))
        print repr((any3, any4))
        {}['a']
        raise ValueError((((-0xffffffffL) & 18446744073709551615) % ((2 ** 192 - 2 ** 64) or 1L)))
    except Exception:
        print (2 ** 192 - 2 ** 64)
        print 'at', 7
    str6 = ('%#7s' % ({},))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-3 ** 99)).__rand__(ord('Z')))
    observe((xrange(9223372036854775805, 9223372036854775807)).__reduce__())
    try:
        raise AttributeError, ''
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        raise
        try:
            raise KeyError
        except LookupError, error:
            print type(error).__name__[:3], len(error.args)
            print format((str(bytearray([-1, 128])) and 2), u'')
        except:
            print repr((2 ** 192 - 2 ** 64))
    except:
        (long(1073741824) | (017 >> 65))
except Exception as error:
    print 'raised', repr(error)
