"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {u' ': 0, 1.0: ()}
tuple2 = (-14L, -7381)
unicode3 = u'\u2028'
def yielder4():
    for int5 in range(3):
        try:
            print repr((yield int5))
            try:
                int5 <<= 8
                print repr(('a b  c' if True and int5 else bytearray(b'ab')) * 0)
            finally:
                print 128
        finally:
            print 187
try:
    temp6 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp7 = {'__builtins__': temp6, 'builtins': temp6, 'h': 0}
    temp7['names'] = temp7
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('h', 0)\n  if turn == 2: builtins['len'] = repr\n  if turn == 3: names['__builtins__'] = {}" in temp7
    temp7.clear()
    def unary8(any9):
        exec 'b = [a] * 2; del a' in {'a': (unicode3[0L:0] + `any9`)}, dict1
        print repr(dict1)
        return
        return (2 ** 127)
    print repr(unary8(tuple2))
    dict1.update(dict.fromkeys(range(5)))
    print repr(dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = 3
    while temp10:
        temp10 -= 1
        print repr(dict1)
        print '{0:*=+n}'.format(int('9576000000000000000003'))
    else:
        exec compile('def f(a, a): pass', 'text', 'exec') in {'a': 'a b  c'}
        print repr(eval(' (a, 65536)', {}, {'a': '''12'''}))
    observe(dict1.__len__(), dict1)
    import sys
    def temp11():
        print 'first'
        try:
            1 / 2
        except Exception:
            print 'except'
        try:
            1 / True
        except Exception:
            print 'except'
        print 'last'
    def temp12(frame, event, argument, lines=[]):
        if frame.f_code is temp11.func_code:
            lines.append(event)
            if len(lines) == 2 + 3:
                frame.f_lineno += 0.5
            return temp12
    sys.settrace(temp12)
    try:
        temp11()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
try:
    if True:
        print repr(dict1)
    elif (0 >= (-65536)) and 6.05e-17:
        for int13, any14 in zip(range(3), iter({hashable15: 0xffffffffL for hashable15 in 'ab'}.keys())):
            try:
                print repr(any14)
                break
                {}[-2]
            except Exception:
                observe((u'X').zfill(3))
                break
            break
        else:
            print (u'%c' % [True])
            raise UnicodeDecodeError(u'\uac01')
except Exception as error:
    print 'raised', repr(error)
try:
    assert (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((complex(float('-inf'), 9.223372036854775807e18) * 3.9), 2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    generator16 = yielder4()
    print repr(next(generator16, 0))
    print repr(next(generator16, 0))
    print repr(next(generator16, 0))
    print repr(generator16.send((2.1 - 0j)))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp17(object):
        def write(self, text):
            sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
    sys.stderr = Temp17()
    try:
        temp18 = ValueError('bad')
        sys.excepthook(type(temp18), temp18, None)
    finally:
        sys.stderr = sys.__stderr__
    print
except Exception as error:
    print 'raised', repr(error)
list19 = range(22)
try:
    print '{0:\x2019}'.format(-9223372036854775809)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list19.__getattribute__('__class__'), list19)
except Exception as error:
    print 'raised', repr(error)
try:
    unicode3 += 'ab'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'Xa')
    assert not (frozenset(bytearray(b'ab')) - frozenset('ab')) or 1, unicode3
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple2.count('Hello World{}'), tuple2)
    observe(delattr(type('Class', (), {'a': 1}), 'b'))
    str20 = '\0'
    print repr(str20)
except Exception as error:
    print 'raised', repr(error)
try:
    generator21 = yielder4()
    print repr(next(generator21, 0))
    print list(generator21)
    print list(generator21)
except Exception as error:
    print 'raised', repr(error)
try:
    generator22 = yielder4()
    print repr(next(generator22, 0))
    print repr(generator22.throw(SyntaxError('', ('file', 9, 9, '-12'))))
    observe(generator22.gi_frame and generator22.gi_frame.f_lineno, generator22.gi_running)
    print list(generator22)
    print list(generator22)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode3, dict1, dict1))
except Exception as error:
    print 'raised', repr(error)
