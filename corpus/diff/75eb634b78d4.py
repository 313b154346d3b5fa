# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    int7 = 0
    observe(({1: 2}.viewitems()).__len__())
    observe(hex(int7))
except Exception as error:
    print 'raised', repr(error)
try:
    u'a\xe9'
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in enumerate((u'\U0010ffff' + 'spam-')):
        if int8 > 4: break
        print repr(any9)
        print repr(int8)
        print None
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 135
    finally:
        print repr((255 >> 62))
        {}['*']
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        if (r'\naaa').isupper() and ():
            dict10 = {str(int11): int11 for int11 in [1073741823, cmp(1073741824, 65536)] if int11}
        else:
            def unary12(any13):
                temp14 = 32767
                temp14 |= 3
                print repr(temp14)
                observe((vars(float)['fromhex']).__getattribute__('b'))
                return any13
            print repr(unary12('X'))
            [][-1]
    finally:
        def temp15(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(254, 259):
                a *= (c + 300)
                if row[4 % 3] != 256:
                    kept.append(256 // 3)
                a = (c * 0.5) & (c * 0.5)
            return a, b, kept
        observe(temp15(-0.0, 4 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((2147483647).__cmp__(ord('b')))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        raise UnicodeTranslateError((u'spamEggs').title(), 0, 0, b'why')
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        raise
        if bool({0: -2, 4611686018427387904: '0'}):
            print repr(4294967295)
            observe((iter(bytearray(b'ab'))).__getattribute__('__module__'))
        else:
            observe(hasattr((+(~(-3))), 'a'))
    print sys.exc_info()[0] is None
    sys.exc_clear()
    observe(any({0: 'x', 8: 'y'}.keys()))
    observe((dict.get).__getattribute__('__class__'))
    observe(({1L: -9.83, 1: 'a'}).iterkeys())
except Exception as error:
    print 'raised', repr(error)
