"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        pass
        return bool({0: 'x', 8: 'y'})
    def __lt__(self, other):
        print 'in', 105
        return ((abs(round(-9.84, 1)) ** -1.64) is not None)
    pass
keyed_thing2, keyed_thing3 = Class1(), Class1()
float4 = 0.49999999999999994
class Class5:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 4294967296
    __private = 18
    method = staticmethod(lambda *arguments: arguments)
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 155
        return (-9 != (((0 >> 32) << 2) if 15784100000000000069640 else (+(-0b101))))
    def method(self, *tuple7):
        print 'in', 105
        return tuple7
holder6 = Class5()
import _collections
deque8 = _collections.deque([[-1], (-8.68, 'spam'), u'X'])
class Class9:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __len__(self):
        deque8.append('{}Hello World')
        return 5
    def __getitem__(self, key):
        print 'item', repr(key)
        holder6.a *= True
        return [0, 2, 6, -2147483648][key] if isinstance(key, (int, long)) else complex(-0.0, 2.8e5)
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
container10 = Class9()
try:
    observe(deque8.count(bytearray([98, 0])), deque8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((NameError('''a1_''')).__init__([any11 for any11 in bytearray(b'ab')]))
except Exception as error:
    print 'raised', repr(error)
try:
    if not next(iter({1, 2}), u'ab'):
        print repr(holder6)
    else:
        print repr(9)
        observe(deque8.__new__(type((lambda (a, b), c=1073741823: (c, b, a))((' Hello World,X \0 ', '\n')))), deque8)
except Exception as error:
    print 'raised', repr(error)
def yielder12():
    try:
        print 120
    finally:
        print repr(deque8)
    yield {16: u'b\xe9', '\n': '{}'}
    yield (~(18446744073709551616).bit_length())
    print 173
    observe(float4.__sub__((~(-9223372036854775807))), float4)
try:
    observe(ord('0'.join('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    print container10
    observe((oct(65535)).rfind('aaa%', 1, -1))
    print repr((~9007199254740993))
    observe(((lambda: 0)).__module__)
except Exception as error:
    print 'raised', repr(error)
try:
    temp13 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp14 = {'__builtins__': temp13, 'builtins': temp13, 'h': 0}
    temp14['names'] = temp14
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.update({}.fromkeys('qrstuvwxyz'))\n  if turn == 2: builtins['g'] = 5\n  if turn == 3: names[1] = 1" in temp14
    temp14.clear()
    print repr('ab')
    observe(MemoryError())
    observe(float4.__getformat__('float'), float4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float4.conjugate(), float4)
except Exception as error:
    print 'raised', repr(error)
try:
    dict15 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp16:
        a = 6
        def m(self): return 'base'
    class Temp17(Temp16):
        def __init__(self): self.b = 0
    class Temp18(object):
        a = b = 3
        def m(self): return 'other'
    def temp19(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.b = [turn]
                    each.b = [turn]
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.__getattribute__ = lambda self, name: int
            if turn == 2:
                Kind.__bases__ = (Other, Base)
        print
    temp19(Temp16, Temp17, Temp18)
    observe(float4.__eq__(((2 ** 53 + 1L) * 2147483648)), float4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((5.9 - 9j)).__format__(''))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((32767 >> 64))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp20():
        return [abs(-1), len('ab')]
    for int21 in range(4):
        print temp20(),
        if int21 == 1:
            globals()['len'] = repr
        if int21 == 2:
            del globals()['len']
    print
except Exception as error:
    print 'raised', repr(error)
unicode22 = u'\xbd'
try:
    if isinstance({1073741824: keyed_thing3, 2: float4}, (int, long)) or int(u'44'):
        del container10[:]
        print repr(unicode22)
    else:
        print ('<%r>' % (float4,))
    print ('%.2i %g' % ((()[:] + 'ab'.partition('*')) + coerce((-2), ('' in unicode22))))
    print '{:16.1%}{{}}'.format(-0.0)
    observe((((unicode22[:]).rstrip() + ' ')).encode())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque8, deque8, deque8))
except Exception as error:
    print 'raised', repr(error)
