"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset([65535, 'a', float('-inf'), u' spam \xdf', -1, 0])
def unary2(value, list3=[]):
    "It remembers."
    list3.append(len(list3))
    def nullary4():
        return value, list3[-2:], (~15)
    return nullary4()
import _weakref
import binascii
try:
    observe(_weakref._remove_dead_weakref({'a': 1, 'b': '', 1: 1}, 1.3))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp5 = compile('import errno as e; from sys import maxint\nexec "a = 1" in {}\na = dict(*[], **{}).get(1, list(x for x in {y: 1 for y in {z for z in ()}}))', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp6 = [temp5]
    for node in temp6:
        for field in node._fields:
            item = getattr(node, field)
            temp6.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp6[134 % len(temp6)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp7 = {'a': 257}
    exec compile(temp5, 'tree', 'exec') in temp7
    print repr(temp7.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = TypeError((([1073741823], 'aaa') >= u' b \uac01'))
    temp8.tag = [1]
    print repr(temp8.args), repr(temp8.message), repr(getattr(temp8, 'start', 0)), len(temp8.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_weakref.ref(int))
    print 4611686018427387904
    observe(({' 12,ab - ', ((--0j) + 1.0)}).discard(u'\uac01spam'))
    print repr({-1: 'a', 'Eggs%': [], (1, 'a'): 1, 1: 2, u'a': 3, -13L: 4})
except Exception as error:
    print 'raised', repr(error)
try:
    observe((xrange(3)).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
class Class9(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        pass
        return (438 != (((-9223372036854775807 - 1) / 3) if True and False else 0))
    def __lt__(self, other):
        print 'in', 186
        return (divmod((0.1 - 2.2250738585072014e-308), 2) is True)
    pass
keyed_thing10, keyed_thing11 = Class9(), Class9()
try:
    observe(binascii.rledecode_hqx('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset1.__gt__(({1, 2, 3}).union()), frozenset1)
    print
    str12 = '{:{}.{}}'.format(1e22, 5, 5)
    print repr(u'\n')
except Exception as error:
    print 'raised', repr(error)
try:
    class Class13:
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return 2 ** 64
        def __cmp__(self, other): return 1
        def __pow__(self, *others):
            print 'power', repr(others)
            return long(1073741824)
        __float__ = lambda self: -3.80
    numeric14 = Class13()
    temp15 = numeric14
    print repr(pow(temp15, 2, None))
    temp15 **= numeric14
    print repr(temp15), repr(divmod(numeric14, numeric14))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'\xe9', 'a', 0.1))
except Exception as error:
    print 'raised', repr(error)
