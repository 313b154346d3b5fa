def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import sys
    try:
        raise TypeError
    except Exception:
        traceback2 = sys.exc_info()[2]
        observe(traceback2.tb_lineno)
except Exception as error:
    print 'raised', repr(error)
dict3 = dict.fromkeys(range(17), 1)
try:
    print ('%#E' % -5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('a.b[0][c]'._formatter_field_name_split()[1]).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.viewvalues(), dict3)
    try:
        raise ValueError('bad')
        exec compile('def f(): return 1\nb = f()', 'text', 'exec') in {'a': u'aba1_'}
        print repr(eval(' (a, -5)', {}, {'a': r'\nab'}))
    except Exception as error:
        print 'raised', repr(error)
    else:
        any4 = ((9223372036854775808).bit_length() & (-2147483648 if True else 32767))
        try:
            try:
                print 103
            finally:
                print 173
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=4.4: getattr(type(value), name).__get__(value)})().__repr__())
        except Exception as error:
            print 'raised', repr(error)
        else:
            print 'at', 3
        finally:
            print True
            observe(dict3.copy(), dict3)
    finally:
        dict3['\taaa'] = 'a'
        print repr(dict3)
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=[[4294967295], (0, 'ab'), 65536]: getattr(type(value), name).__get__(value)})().__add__([(-9223372036854775807 - 1)]))
    observe((ArithmeticError('12')).__new__(int))
    observe(dict3.iteritems(), dict3)
except Exception as error:
    print 'raised', repr(error)
