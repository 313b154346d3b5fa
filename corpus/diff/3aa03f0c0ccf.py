"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
class Class2:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    __int__ = __long__ = __index__ = lambda self: 3
    def __ge__(self, other):
        print 'in', 171
        return self
    def __xor__(self, other):
        pass
        return -7927
    __rxor__ = __xor__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: len({'a': 'a', 'b': 3.2, 1: 128})
    def __mod__(self, other):
        print 'in', 191
        return NotImplemented
    __rmod__ = __mod__
    def __mul__(self, other):
        print 'in', 110
        return {0: 'x', 8: 'y'}
    __rmul__ = __mul__
numeric3 = Class2()
str4 = ''
bytearray5 = bytearray(b'-')
int6 = -9
try:
    print format(0.0, '.9%')
except Exception as error:
    print 'raised', repr(error)
try:
    print format(str4, '.4s')
    for int7 in range(0):
        print 135
        observe((set(frozenset('ab'))).__ror__(frozenset('ab')))
    any8 = ((int6 & 017) * (-9223372036854775807 - 1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        [][9223372036854775807]
    except LookupError, error:
        print type(error).__name__[:3], len(error.args)
        try:
            for int9, any10 in zip(range(3), sorted(((frozenset() - {1, 2, 3}) | frozenset({0: 'x', 8: 'y'})))):
                break
                print '{0[a]!r:>9}'.format({'a': int6})
            else:
                raise
        except LookupError as error:
            print 'raised', repr(error)
        else:
            print 152
            observe(dir(frozenset('ab'))[-3:])
        finally:
            print repr(str4)
    except:
        raise
        observe(({18848400000000000068104, (1, 'a')}).__rand__(frozenset(bytearray5)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((2147483648).__format__(u'_^'))
    print u'b\U0001f600'.endswith(())
    bytearray5[0:0] = 'ab'
    print repr(int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sorted(vars(type('Class', (), {}))))
except Exception as error:
    print 'raised', repr(error)
try:
    for int11, any12 in zip(range(3), (2 * '')):
        break
        print {0: 91660297, 16: [], r'\nHello World': 1, 'a b  c': 2, 0: 3, -2: 4}
    else:
        try:
            print repr(str4)
        finally:
            for int13 in range(5):
                observe(bytearray5.endswith('ab', 1, 7), bytearray5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min([3, 1, 2], {str(int14): int14 for int14 in [hash(-2), int6] if int14}.items()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__neg__(), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str4.isalpha(), str4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((0.9 - 5j))
except Exception as error:
    print 'raised', repr(error)
list15 = ['a1_\x0b\x1c', '12']
try:
    observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(list15)
    finally:
        observe((type(__builtins__)('name', 'b')).__init__())
        print 'at', 7
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray5.join(['a', 'b']), bytearray5)
except Exception as error:
    print 'raised', repr(error)
frozenset16 = frozenset('abc')
try:
    print repr((int6, list15, int6))
except Exception as error:
    print 'raised', repr(error)
