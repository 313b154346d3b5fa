# py27: pools-off
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
class Class2(list):
    tag = 5
list3 = Class2(['\x20', 'ab'])
import array as array_module
class Class4(unicode):
    tag = 'a'
    tag = 0L
    def __format__(self, *rest):
        del list3[:]
        return ''
    tag = 'a b  c'
unicode5 = Class4(u'\u2028e\u0301')
class Class6(int):
    def __ne__(self, other):
        list3.append(Mortal1(9))
        return list3
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __imul__(self, other, *rest):
        list3[0:] = format(((-0.1) * 91696173), '\x200n').partition('0')
        return format(((-0 + 5.5j) * 9.1e1), '.7e')
int7 = Class6(257)
def unary8(value, list9=[]):
    "It remembers."
    list9.append(len(list9))
    def nullary10():
        return value, list9[-2:], ((-0j - (2 ** 53 + 1L)) is not None)
    return nullary10()
try:
    print int7, dict(enumerate({str(int11): int11 for int11 in [1, 2, 3] if int11}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(xrange(3))).__getattribute__('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder12():
        print 119
        observe(((lambda a, b=0x7f: a)).__new__(int))
        yield ((0 * '')).find('\0')
        print repr([int13 | int7 for int13 in [int7, 4294967296] if int13 > int7])
    print repr(unary8(Mortal1(0)))
    exec compile('a; (a, 1)', 'typed', 'single') in {'a': (1, 7, 0)[::-1]}
    import thread
    def together(*functions):
        def run(function, done):
            try: function()
            except Exception: pass
            finally: done.release()
        locks = [thread.allocate_lock() for function in functions]
        for function, done in zip(functions, locks):
            done.acquire()
            thread.start_new_thread(run, (function, done))
        for done in locks: done.acquire()
    import sys
    seen = []
    class Own(thread._local):
        __slots__ = 'shared',
    own = Own()
    def use():
        own.value = mine = [own, '']
        try: raise KeyError(mine)
        except KeyError: seen.append((len(repr(mine[1:])), own.value is mine, sys.exc_info()[1].args[0] is mine, sorted(vars(own))))
    together(use, use)
    print seen, hasattr(own, 'value')
except Exception as error:
    print 'raised', repr(error)
class Class14(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        print 'in', 115
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return 2.3
    __len__ = lambda self: 1
walker15 = Class14().__iter__()
try:
    observe(long(((abs(0.49999999999999994) ** 0.0) / 10)))
    print repr("12" 'Eggs')
    print repr(Mortal1(6))
except Exception as error:
    print 'raised', repr(error)
dict16 = {0: 'x', 8: 'y'}
try:
    observe(super(bool, True))
    observe((bytearray(b'ab')).capitalize())
except Exception as error:
    print 'raised', repr(error)
class Class17(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __rshift__(self, other):
        pass
        return walker15
    __rrshift__ = __rshift__
    def __invert__(self):
        print 'in', 169
        return self
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: NotImplemented
    def __lt__(self, other):
        print 'in', 141
        return '\0aaa'
    __int__ = __long__ = __index__ = lambda self: 3
    __float__ = lambda self: -7.66
    def __invert__(self):
        pass
        return ({1, 2, 3}).union(bytearray([128, 32]), dict16)
numeric18 = Class17()
try:
    print repr((int7, unicode5, dict16))
except Exception as error:
    print 'raised', repr(error)
