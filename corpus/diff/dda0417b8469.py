"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = 3.0
class Mortal2:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
class Class3(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        print 120
        return (['\xff', -5, 'a b  c'] != Mortal2(0))
    def __lt__(self, other):
        raise UnicodeEncodeError(b'ascii', u'Hello World', False, (2 ** 64), b'why')
        return None
    pass
keyed_thing4, keyed_thing5 = Class3(), Class3()
dict6 = dict.fromkeys(range(26), -7947)
int7 = 9
try:
    observe(dict6.viewitems(), dict6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({2: -5, 1L: 'a b  c'} % ((2 ** 192 - 2 ** 64) & cmp(complex(0.5, 0.0), Mortal2(6))))
    any8 = int7
    print repr(any8)
    print repr(any8)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({str(int9): int9 for int9 in (int7, int7, (10 ** 30)) if int9})
    observe(dict6.__cmp__({u'a': 'a', (2 ** 127): 1}), dict6)
    iterator10 = iter([0, 1, 2].pop, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a, b=1):
        return a, b
    temp11.__doc__ = Mortal2(3)
    print repr(temp11(412)), temp11.__name__
    str12 = '\tHello World'
    observe(dict6.__cmp__(dict6), dict6)
except Exception as error:
    print 'raised', repr(error)
try:
    float1 = 1.0
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(1 * 5)).reverse())
except Exception as error:
    print 'raised', repr(error)
try:
    for int13 in range(2):
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=({1, 2, 3} | frozenset({1, 2, 3})): getattr(type(value), name).__get__(value)})().__iand__(frozenset(xrange(3))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(keyed_thing5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(KeyboardInterrupt((set()).intersection(), 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
try:
    temp14 = {'a': 'ab'}
    exec 'for b in 1, 2:\r\n\tpass' in temp14
    print repr(temp14.get('b')), len(temp14)
    for int15, any16 in enumerate((repr(1073741824), int7)[-1:0]):
        if int15 > 4: break
        print repr(any16)
        if int15 > int7:
            dict6.clear()
            print repr(dict6)
            print repr(u'a1_')
        else:
            print repr(int15)
    observe(int7.__pos__(), int7)
    observe((enumerate(divmod((u'' in ''), -3))).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unichr(0x10ffff + 0))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
