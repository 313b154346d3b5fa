"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = dict.fromkeys(range(26), 18446744073709551616)
unicode2 = u'\u01c5a'
frozenset3 = frozenset(())
int4 = 0x7f
dict5 = {8: 9223372036854775808, -9: [], 1: 1, '''X''': 2, (): 3, 12: 4}
try:
    try:
        class Temp6(object):
            def write(self, text):
                print 'wrote', repr(text)
        temp7 = Temp6()
        print >>temp7, 1, str((bytearray(b'ab') * 3)),
        print >>temp7, unicode(range(2))
        print getattr(temp7, 'softspace', None)
        raise ValueError, int(True)
    except (SyntaxError, SyntaxError) as error:
        print 'raised', repr(error)
    else:
        print 186
    finally:
        {}[7]
    import itertools
    temp8 = itertools.imap(None, (1073741823, 0), range(8))
    observe(itertools.chain.from_iterable([(1 / item for item in (1, 2, 0, 3)), (('a', u'', 257) + (4, 1))]))
    observe(itertools.compress((None, [3, 1, 2]), itertools.cycle((1, 0))))
    print list(itertools.islice(temp8, 20)), next(temp8, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode2.__rmul__(5), unicode2)
except Exception as error:
    print 'raised', repr(error)
try:
    for int9 in range(2):
        observe(hasattr('', 'a'))
        if {128: True, 2147483648: [], True: 1, 8: 2, 1.0: 3, 'a': 4}:
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = ValueError('bad')
    temp10.lineno = ((('\t12' + ('').expandtabs()), unicode2) + ((10 ** 30), 0, 9))
    print repr(temp10.args), repr(temp10.message), repr(getattr(temp10, 'start', 0)), len(temp10.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=complex.real: getattr(type(value), name).__get__(value)})().__delete__(True))
    try:
        raise KeyError, 1
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print repr(next(iter([0, 1, 2].pop, 0), map(bool, ())))
        print 0x7f,
    except:
        observe(([-1, 4, 4, 257]).sort((lambda a, b: -1), key=(lambda any11: (any11, (1, 2))), reverse=1))
    observe(dict1.items(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(range(5) * 0)
    def yielder12():
        print 116
        yield (('a').zfill(4) or ('%u %g' % ((1, 2) * 3)))
        print repr(-9223372036854775809 ^ complex(0.2e5, -2.98))
    print repr(list(yielder12()))
    temp13 = 1
    temp13 <<= 63
    print repr(temp13)
    print complex(-2.50, 0.6e7), True
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict1)
    try:
        raise KeyError, ('a', ()), None
    except IOError, error:
        print type(error).__name__[:3], len(error.args)
        print 187
        observe((chr(32)).rsplit())
    except:
        raise
        observe(dict5.viewitems(), dict5)
    observe(UnicodeEncodeError())
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    if (('ab' + '') > str(bytearray(b'ab'))) and ' 12,ab \t ':
        raise TypeError
    else:
        observe(format(2.6, '0,.2'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int('', 36))
except Exception as error:
    print 'raised', repr(error)
def nullary14():
    import _weakref
    class Temp15(object):
        a = u'a'
    temp16 = Temp15()
    weakref17 = _weakref.ref(temp16, lambda reference: observe('first', reference()))
    temp18 = _weakref.proxy(temp16, lambda reference: observe('second', int4))
    print weakref17() is temp16, repr(temp18.a), _weakref.getweakrefcount(temp16), weakref17 == _weakref.ref(temp16)
    del temp16
    print weakref17()
    print repr({0x7f: int4, ((' X,Eggs \n ' + '\\\x0b\x1c'), ()): (3 and ())})
    return (1e308j, 18446744073709551616)
try:
    observe(unicode2.__sizeof__() and 0, unicode2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(IndentationError(None, '12\r\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict1, int4, unicode2))
except Exception as error:
    print 'raised', repr(error)
