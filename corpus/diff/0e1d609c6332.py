from __future__ import absolute_import, with_statement
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
def yielder1():
    print repr(1)
    observe((((), u'X', 'a')).count(frozenset(xrange(3))))
    yield [{1, 2, 3}, {1.0: ([] * 0), '\\"': u'\uac01'}]
    print repr((-9223372036854775807))
def unary2(any3):
    for int4, any5 in enumerate(['a b  c', 'b%']):
        if int4 > 4: break
        print repr(any5)
        int4 %= -3
    return any3
int6 = 32767
iterator7 = iter([])
def yielder8():
    for int9 in range(3):
        try:
            print repr((yield int9))
            list10 = [any11 for any11 in yielder1()]
        finally:
            print repr(['\0', u'\0', '12'])
try:
    import _ast
    temp12 = compile('def f(x, (y, z)=(1, 2), *r, **k): return lambda: x\na = f(1)()', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp13 = [temp12]
    for node in temp13:
        for field in node._fields:
            item = getattr(node, field)
            temp13.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp13[119 % len(temp13)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.__dict__.pop((node._fields or ['lineno'])[0], 0)
    temp14 = {'a': 7}
    exec compile(temp12, 'tree', 'exec') in temp14
    print repr(temp14.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print ((2 ** 127) + (int6 ** -1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(long(-2147483648))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([-2, 1, 1, -7] > 5)
except Exception as error:
    print 'raised', repr(error)
try:
    int6 <<= 2
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack(b'IB', 9, 18446744073709551615))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'\tHello World')[1:]).tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    temp15 = 3
    while temp15:
        temp15 -= 1
        observe(('a b  c').isalpha())
        continue
    else:
        raise TypeError, ('a', 479), None
    print (9L // 7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([-1, 0, 6, 19])
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 3
    while temp16:
        temp16 -= 1
        print 191
    else:
        print repr(1)
    temp17 = 'a'
    temp17 >>= 2
    print repr(temp17)
except Exception as error:
    print 'raised', repr(error)
try:
    int6 %= -4294967296
except Exception as error:
    print 'raised', repr(error)
try:
    int18 = (-(--4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(NotImplementedError(0xffffffffL))
    observe(_struct.calcsize((' b,aaa Eggs ').rjust(-1, 'a')))
    def yielder19():
        for int20 in range(3):
            try:
                print repr((yield int20))
                break
            finally:
                print repr([{'a': ' a1_,a a1_ ', 1.0: 461}.keys(), True] | 7)
                yield divmod(2.8, 3)[False:]
    print repr(unary2(int6))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack_into(b'<L', bytearray(b'X') * 4, -9, (2 ** 127)))
except Exception as error:
    print 'raised', repr(error)
set21 = set(())
try:
    print repr((int6, set21, set21))
except Exception as error:
    print 'raised', repr(error)
