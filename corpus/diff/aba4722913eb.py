"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 017
set2 = set(())
def yielder3():
    int4 = (int1 ** 2)
    yield [tuple(['ab', ('ab' + 'ab')]), u'\U0001f600ab']
    print repr(int1)
    print repr((['a', ('a b  c' and u' 12 a1_'), len(sorted((1, 2)))] + ['aaa', ',']))
import operator
try:
    print 6.0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp('Z', [4, 3, 6, 4611686018427387904]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sorted(xrange(6), cmp, repr))
    def binary5(any6, any7):
        return ('Xa').translate(b''.join(map(chr, range(256)))[::-1])
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray(b' ab,Hello World a '): getattr(type(value), name).__get__(value)})().__delitem__(-1))
        return cmp(any6, any7)
    print repr(binary5(True, 255))
    import _weakref
    import gc
    class Temp8(object):
        pass
    temp9 = Temp8()
    weakref10 = _weakref.ref(temp9, lambda reference: observe('collected'))
    temp9.link = (temp9, temp9.__dict__, [temp9], lambda a=temp9: a, (a for a in [temp9]))[0]
    temp9.other = (repr(6)).zfill(2)
    del temp9
    gc.collect()
    print weakref10()
    observe(set2.__sub__(frozenset('ab')), set2)
except Exception as error:
    print 'raised', repr(error)
dict11 = {(2 ** 53 + 1L): -1, (): 18}
try:
    observe(set2.remove(0), set2)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(dict11)
    except Exception as error:
        print 'raised', repr(error)
    else:
        observe(bool())
        print 'at', 7
    finally:
        print repr(dict11)
        observe(operator.isub((len([]) << 32), len(set2)))
    print 18446744073709551615
    print repr(32767)
except Exception as error:
    print 'raised', repr(error)
try:
    if int1 % 2:
        print repr(int1)
    else:
        def varied12(a, b=u'e\u0301X', *tuple13, **dict14):
            for int15, any16 in enumerate(set2):
                if int15 > 4: break
                print repr(any16)
                return
                break
            return a, b, tuple13, sorted(dict14.items())
        print repr(list(yielder3()))
        print 'at', 0
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict11.__new__(type(str(dict11))), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int1 * 5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice.start).__delete__(4294967296))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\u0301').startswith('ab'))
    try:
        print repr(set2)
    finally:
        dict11['self'] = dict11
        print repr(int1)
    observe(({1: 2}.iteritems()).__iter__())
    def temp17(any18):
        list19 = [frozenset('ab')]
        def nullary20():
            print 159
            return any18, list19
        any18 = any18
        return nullary20
    nullary21 = temp17({frozenset(), 1.0})
    print repr(nullary21()), len(nullary21.func_closure), nullary21.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
str22 = '0'
try:
    for int23, any24 in zip(range(3), dict11.viewitems()):
        if 'Hello WorldX':
            continue
        observe(operator.__delslice__([256, 4, 1, 255], -1, 2))
    else:
        exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': 0.5}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(5L)
    any25, any26 = temp27 = {1: 2, 3: 4}
    print repr((any25, any26))
    observe((dict11).__init__())
    print repr(set2 | any25)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int1, set2, dict11))
except Exception as error:
    print 'raised', repr(error)
