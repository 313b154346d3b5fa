"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [65535, 1, -7]
class Class2(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __len__(self):
        assert ' a1_,ab \x0b\x1c ' or 1, 0.0
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 152
        return [[-9223372036854775809], (True, 0), 127][key] if isinstance(key, (int, long)) else (1 - 2 ** 128)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __contains__ = lambda self, item: (False ^ bool(range(2)) > 0)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
container3 = Class2()
class Class4(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    __trunc__ = lambda self: (ord('*') & 8)
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 8.9e3
    def __ne__(self, other):
        print 'in', 148
        return False
    __int__ = __long__ = __index__ = lambda self: 3
    def __and__(self, other):
        list1[:] = iter((1, 2))
        return (-3 + 3.5j)
    __rand__ = __and__
numeric5 = Class4()
list6 = [65536, 6, 4, 256]
import _ast
import _ast
try:
    class Temp7(object):
        a = 0
        def method(self): return 1
    class Temp8(Temp7): pass
    temp9 = Temp8()
    for int10 in range(5):
        print repr((temp9.a, temp9.method())),
        if int10 == 1:
            (Temp7, Temp8, temp9)[1].__getattr__ = lambda self, name: 5
    print
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(1):
        import _json
        temp12 = _json.make_encoder(None, lambda value: type(value).__name__, repr, None, ':', ',', 0, 5 % 2, 1)
        print repr(temp12([('ab' * 3), {(): 'Eggs\\', 'a': True}], 0))
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.count((frozenset('ab') & frozenset())), list1)
except Exception as error:
    print 'raised', repr(error)
import strop
long13 = (2 ** 53 + 1L)
try:
    observe(_ast.Exec((abs(0.0) ** 1.0), '\x0b\x1c\0'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp14(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 2, None, None
        parse_float, parse_int, parse_constant = (repr) or float, (repr) or int, repr
    Temp14 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp14: kind.__dict__[name]})())
    print repr(Temp14(b'0e3'.decode('latin-1'), 0))
    print repr(Temp14(b'{\n"\\uDC00" :3, "":[""]}'.decode('latin-1'), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=2.5: getattr(type(value), name).__get__(value)})().__rdiv__((2 ** 192 - 2 ** 64)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((0, '\'\x0b\x1c', list6))
except Exception as error:
    print 'raised', repr(error)
