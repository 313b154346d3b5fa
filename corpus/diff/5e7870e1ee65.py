"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'ab')
import operator
class Class2(list):
    tag = 1
    tag = 0x7f
    __slots__ = ()
    __len__ = lambda self: '\0'
list3 = Class2([[0.1], (1, True), 256])
class Class4(dict):
    __hash__ = lambda self: 1
    __missing__ = lambda self, key: -2
dict5 = Class4({-4: 'a', (-9223372036854775807 - 1): 'a'})
def yielder6():
    for int7 in range(3):
        try:
            print repr((yield int7))
            list3[:] = dict5
            print repr(list3)
        finally:
            for int8 in range(1):
                str9 = intern(b'\t')
float10 = 1.0
tuple11 = ()
try:
    temp12 = ('12' in ['a b  c'])
    temp12 <<= 63
    print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.upper(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    list3 += [3, 1, 2]
    list13 = [128, (' a,b spam ' + ('' * 1)), True]
    print -2
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(0):
        print 137
except Exception as error:
    print 'raised', repr(error)
try:
    observe((EOFError(0b101)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    import gc
    class Temp15(object):
        pass
    temp16 = Temp15()
    weakref17 = _weakref.ref(temp16, lambda reference: observe('collected'))
    temp16.link = (temp16, temp16.__dict__, [temp16], lambda a=temp16: a, (a for a in [temp16]))[1]
    temp16.other = tuple11
    del temp16
    gc.collect()
    print weakref17()
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys._getframe(9 * 9).f_code.co_name[:0])
except Exception as error:
    print 'raised', repr(error)
bytearray18 = bytearray(b' ab,Hello World \0 ')
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=' '.join(['a', 'b']): getattr(type(value), name).__get__(value)})().__add__('a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.rshift((float('') >= (6 ^ 9007199254740993)), 8))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    temp19 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp20 = {'__builtins__': temp19, 'builtins': temp19, 'h': 0}
    temp20['names'] = temp20
    exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('g', 0)\n  if turn == 2: builtins['len'] = repr\n  if turn == 3: g = 0" in temp20
    temp20.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple11.__len__(), tuple11)
except Exception as error:
    print 'raised', repr(error)
try:
    for int21, any22 in enumerate(list3):
        if int21 > 4: break
        print repr(any22)
        print repr(list3)
        temp23 = 3
        while temp23:
            temp23 -= 1
            print 181
            print (2 ** 53 + 1L)
        else:
            print 123
    import sys
    def temp24():
        print 'first'
        try:
            print 'try'
        finally:
            print 'finally'
        for item in 'ab':
            print item
        print 'last'
    def temp25(frame, event, argument, lines=[]):
        if frame.f_code is temp24.func_code:
            lines.append(event)
            if len(lines) == 2 + 0:
                frame.f_lineno += 3
            return temp25
    sys.settrace(temp25)
    try:
        temp24()
    finally:
        sys.settrace(None)
    observe(operator.__and__(((-255) >> 60), ([1] == dict([(1, 2)]))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray1, 1, tuple11))
except Exception as error:
    print 'raised', repr(error)
