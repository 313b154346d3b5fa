# py27: each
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
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __len__(self):
        print 'in', 197
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 191
        return [405, 3, 3, 0x7f][key] if isinstance(key, (int, long)) else ''
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 130
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
    keys = lambda self: ['a', 0]
container2 = Class1()
str3 = '"'
import cmath
iterator4 = iter([True])
str5 = ''
class Mortal6(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
import _ast
try:
    observe(iterator4.next(), iterator4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(13266900000000000047031)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format((tuple({1: 2}.viewitems()) * 0), 1073741824)
    print list(iter(([0] + filter((lambda value: value), [True, 1, ''][2:7])).pop, 0))
    observe((vars(type('Class', (), {'a': 1}))).items())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Tuple())
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = 0
    while 1:
        temp7 += 1
        if temp7 > 2: break
        print repr((-(-1 * (65536 ^ 9223372036854775807))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).intersection({}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str3.rjust(-1, '*'), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(2):
        for int9, any10 in enumerate([]):
            if int9 > 4: break
            print repr(any10)
            for int11 in range(0):
                print 134
                observe((u'\u01c5').rstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Delete(frozenset({0: 'x', 8: 'y'})))
except Exception as error:
    print 'raised', repr(error)
try:
    container2[' Eggs,Hello World Eggs '] = (str5 * 1)
    print repr(str5)
    temp12 = 017
    temp12 **= True
    print repr(temp12)
    observe((KeyError(container2)).__str__())
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'def f(): return 1\nb = f()' in {'a': int('7')}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str3, '', str3))
except Exception as error:
    print 'raised', repr(error)
