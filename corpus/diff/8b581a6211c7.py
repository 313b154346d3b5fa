"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(dict):
    __getitem__ = lambda self, key: [127][key]
    tag = 1
    def __unicode__(self, *rest):
        print 'in', 189
        return ' spam,Hello World \n '
    __missing__ = lambda self, key: (1 - 2 ** 128)
dict2 = Class1({1: '\0', 'aaa': [], 9: 1, u'a': 2, (1, 'a'): 3, -7679: 4})
import _ast
set7 = set(range(22))
try:
    int12 = (-7492 / 7)
    observe(_ast.DictComp(int12))
    observe((compile('print repr(a)', 'text', 'exec')).__new__(list))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter((dict2, 4611686018427387904)))
    def temp13(a):
        return lambda b=1: (a, b)
    closure14 = temp13([(~4294967295), bytearray(b'ab')[:]])
    print repr(type(closure14)(closure14.func_code, {}, 'name', (('' in ''),), closure14.func_closure)())
    print u'b'
except Exception as error:
    print 'raised', repr(error)
try:
    iterator15 = (int16 for int16 in (1, 2))
    import itertools
    temp17, temp18 = itertools.tee(itertools.chain(range(3), xrange(150)))
    print list(itertools.islice(temp17, 9, None, 40))
    temp19 = temp18.__copy__()
    print list(itertools.islice(temp18, 25, None, 50)), next(temp19), next(itertools.tee(temp19)[1])
    def yielder20():
        for int21 in range(3):
            try:
                print repr((yield int21))
                yield `1`
            finally:
                print repr(set7)
    print repr(list(yielder20()))
    observe(memoryview(bytearray(b'ab')).tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.GeneratorExp())
except Exception as error:
    print 'raised', repr(error)
