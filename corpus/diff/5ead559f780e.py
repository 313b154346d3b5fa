def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(super(int, 1))
    def varied6(a, b=u'a\U0001f600', *tuple7, **dict8):
        if False:
            try:
                return dict8
            finally:
                observe(basestring((((~-5) & (4294967295 << 63)) + 11)))
                return (() != 1.5)
        else:
            print repr({hashable9 for hashable9 in 'b\t'})
            import sys
            def temp10():
                print 'first'
                try:
                    print 'try'
                finally:
                    print 'finally'
                try:
                    print 'try'
                finally:
                    print 'finally'
                try:
                    print 'last'
                finally:
                    print repr((`tuple7`).lower())
                    return (lambda (a, b), c='a': (c, b, a))((0, tuple7))
            def temp11(frame, event, argument, lines=[]):
                if frame.f_code is temp10.func_code:
                    lines.append(event)
                    if len(lines) == 2 + 5:
                        frame.f_lineno += 40
                    return temp11
            sys.settrace(temp11)
            try:
                temp10()
            finally:
                sys.settrace(None)
        return a, b, tuple7, sorted(dict8.items())
    print repr(varied6('X', 'abEggs'))
    print repr(hash('ab') == 1)
    observe((slice(2)).indices((32767 + 0x7f)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=-9: getattr(type(value), name).__get__(value)})().__add__(6L))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('\x20\\' < 9007199254740993)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter([1, -2147483648, 017]): getattr(type(value), name).__get__(value)})().next())
except Exception as error:
    print 'raised', repr(error)
