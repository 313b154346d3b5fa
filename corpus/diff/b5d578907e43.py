def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=u'\xe9ab': getattr(type(value), name).__get__(value)})().__mod__(3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(next((int6 for int6 in (1, 2)), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    assert False and (1,) or 1, (5 | int('3'))
    observe(compile('print repr(a)', 'text', 'exec').co_code)
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = (2.78e-13 * -7477)
    temp7 <<= 32
    print repr(temp7)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        class Temp8(object):
            def __enter__(self): return u'\u01c5\n'
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return ('Eggs\n').endswith('ab', 1)
        with Temp8():
            print list(iter('Hello World'))
    finally:
        list9 = ([0, 'a', ''] + {}.items())
        1 / 0
    try:
        raise TypeError(5, 9007199254740993)
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        raise
    except:
        print ('%026s' % ({complex(1e23, 0.5): 0, 4611686018427387904: ('ab' + 'a b  c')},))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).union())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%.1x' % 257)
    try:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b' 12,a \' ')[0:]: getattr(type(value), name).__get__(value)})().__getattribute__('b'))
        raise UnicodeTranslateError(9)
    finally:
        try:
            observe(dict(dict.fromkeys(range(7), u'\U0010ffff')))
            raise AttributeError('a1_')
        finally:
            print 170
            def temp10(a, b, row=[300, 2.5, -7]):
                kept = []
                for c in xrange(-2, 3):
                    kept.append(c)
                    c = (c + 300) ^ a
                    b = (c + 300) * 0.5
                return a, b, kept
            observe(temp10(9223372036854775807, 2 / 4.0))
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(intern(b'"'), (u'%c' % 'ab'), '12spam', 461))
    observe(TabError(str(bytearray(b'ab'))))
except Exception as error:
    print 'raised', repr(error)
try:
    if {u'\uac01': "12" 'Hello World', 'a b  c': 1}:
        print 'at', 2
        assert (6L >= 3)
    else:
        print repr(1073741824)
except Exception as error:
    print 'raised', repr(error)
