"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([96445120, 'a', -2, 1.0, 1L, 1073741823])
def varied2(a, b=13, *tuple3, **dict4):
    observe(enumerate({1e22: 0b101, 16: 0}.keys()))
    return a, b, tuple3, sorted(dict4.items())
int5 = 7
dict6 = {16: 1, (1, 'a'): 'a'}
list7 = range(16)
def unary8(any9):
    if (8 != any9) and any9:
        print 'at', 7
    return any9
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=['a b  c', '\0']: getattr(type(value), name).__get__(value)})().__delitem__(-2))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.getcheckinterval())
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp10(object):
        a = hash(int5)
    temp11 = Temp10()
    weakref12 = _weakref.ref(temp11, lambda reference: observe('first', reference()))
    temp13 = _weakref.proxy(temp11, lambda reference: observe('second', float(-8)))
    print weakref12() is temp11, repr(temp13.a), _weakref.getweakrefcount(temp11), weakref12 == _weakref.ref(temp11)
    del temp11
    print weakref12()
except Exception as error:
    print 'raised', repr(error)
def yielder14():
    observe(int5.__xor__(sum(bytearray(b'ab'))), int5)
    yield list7
    try:
        raise ValueError, ('a', 1), None
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print 174
    except:
        print ((int5 if (u'' is not None) or 0 else int5) not in dict6.viewkeys())
        print list7
try:
    def temp15(depth):
        try:
            return depth and [temp15(depth - 1)] or ((1.0 / 2),)
        finally:
            print depth,
    print repr(temp15(5))
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 0
    while 1:
        temp16 += 1
        if temp16 > 2: break
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bin((not int5)))
    print repr(u'a1_\u01c5')
    def temp17(any18):
        list19 = [any18]
        def nullary20():
            import _json
            class Temp22(object):
                encoding, strict, object_hook, object_pairs_hook = u'utf-8', 9, None, repr
                parse_float, parse_int, parse_constant = [float, repr][4 % 2], [int, repr][4 % 2], repr
            Temp22 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp22: kind.__dict__[name]})())
            temp23 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
            str24 = b''.join(temp23(['b\r\n', None], 0))
            print str24
            print repr(Temp22(str24, 0)), repr(Temp22(unicode(str24), 0))
            print repr(Temp22([str, unicode][0 % 2](str24[:-4]), 5))
            return {1, 2, 3}
            return any18, list19
        any18 = '%'
        return nullary20
    nullary21 = temp17("aaa" 'a1_')
    print repr(nullary21()), len(nullary21.func_closure), nullary21.func_code.co_freevars
    observe(int5.__mod__(divmod((long(-2147483648) & int5), 10)), int5)
except Exception as error:
    print 'raised', repr(error)
bytearray25 = bytearray(b'Hello World')
try:
    temp26 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp27 = {'__builtins__': temp26, 'builtins': temp26, 'h': 0}
    temp27['names'] = temp27
    exec 'class C:\n %s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: g = 3\n  if turn == 2: names.update({}.fromkeys('qrstuvwxyz'))\n  if turn == 3: builtins['g'] = 9" in temp27
    temp27.clear()
    print ((2 ** 127) < ('a{}',))
    print 'ab',
    observe(bytearray25.zfill(0), bytearray25)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set1.intersection(), set1)
except Exception as error:
    print 'raised', repr(error)
try:
    for int28, any29 in enumerate(reversed(u'\u01c5')):
        if int28 > 4: break
        print repr(any29)
        print list(iter([any29, 4, 0x7f]))
except Exception as error:
    print 'raised', repr(error)
try:
    for int30 in range(0):
        observe(int30.conjugate(), int30)
        if not ():
            print 'at', 6
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set1, set1, set1))
except Exception as error:
    print 'raised', repr(error)
