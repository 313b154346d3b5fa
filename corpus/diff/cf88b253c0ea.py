"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _sre
SRE_Pattern1 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match2 = SRE_Pattern1.search('xab ' + 'ab')
list3 = range(26)
import future_builtins
def yielder4():
    print 174
    yield 0.49999999999999994
    if isinstance('0'.join(['a', 'b']), tuple):
        yield 1073741824
    else:
        print repr(list3)
try:
    observe((OverflowError(1)).__init__('12'))
    observe((SRE_Pattern1).findall('a', 0, 1))
    iterator5 = {1: 2}.itervalues()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'ab')
except Exception as error:
    print 'raised', repr(error)
unicode6 = u' Eggs a1_'
try:
    observe((bytearray(b'aaa')).__iadd__(('%c%c' % (u'7', -9223372036854775809))))
except Exception as error:
    print 'raised', repr(error)
try:
    if not (((-6 & 4611686018427387904) + 7) ^ -5):
        for int7, any8 in enumerate(list3):
            if int7 > 4: break
            print repr(any8)
            if any8:
                observe(unicode6.isdecimal(), unicode6)
                continue
            else:
                print repr(int7)
                print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
        raise IndexError(unicode6)
    else:
        for int9, any10 in zip(range(3), ("a" 'aaa').lower()):
            observe((u'\0').upper())
        else:
            print repr(list3)
        {}[1073741823]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match2.groups(), SRE_Match2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={hashable11 for hashable11 in range(8)}: getattr(type(value), name).__get__(value)})().__iand__(set(range(1))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(unicode6.isdigit(), unicode6)
        print 'at', 4
    finally:
        def unary12(value, list13=[]):
            "It remembers."
            list13.append(len(list13))
            def nullary14():
                return value, list13[-2:], "b" 'X'
            return nullary14()
        print repr(list(yielder4()))
    temp15 = 3
    while temp15:
        temp15 -= 1
        observe(getattr(__builtins__, 'print')((-9223372036854775807 - 1)))
        break
    else:
        print 123
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeWarning(True): getattr(type(value), name).__get__(value)})().__init__(list3))
    print repr(list3)
    print repr(451)
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('a; (a, 1)', 'typed', 'single') in {'a': (frozenset('ab') - set(xrange(6)))}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match2.group(), SRE_Match2)
except Exception as error:
    print 'raised', repr(error)
try:
    list16 = [3, 1, True]
except Exception as error:
    print 'raised', repr(error)
try:
    def unary17(any18):
        temp19 = 0
        while 1:
            temp19 += 1
            if temp19 > 2: break
            try:
                print repr(list3)
                raise RuntimeError
            except Exception:
                print repr('' // divmod((True + 0.1), 256))
            observe(list3.extend(list3), list3)
        return repr((1e16 + -0.0))
    print repr(unary17(u'a\uac01'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode6.__mod__(('', '')), unicode6)
except Exception as error:
    print 'raised', repr(error)
try:
    list3 += ['EggsEggs', '12Eggs']
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(set({'ab': 1, (10 ** 30): ()}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list3, unicode6, list3))
except Exception as error:
    print 'raised', repr(error)
