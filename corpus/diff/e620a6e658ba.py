from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': '', 'b': 7, 1: True}
class Class2:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __index__(self):
        dict1[' spam,a spam '] = u'\u20ac'
        return 5
    __int__ = __float__ = __index__
indexer3 = Class2()
int4 = 9
import operator
try:
    observe(dict1.popitem(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    any5 = oct(int4)
    def yielder6():
        import _csv
        reader7 = _csv.reader([',0.4,"\n,"\n', '9.1,0.0,"a\n', b',"\n8"\r\n'])
        observe(_csv.writer(type('Echo', (), {'write': repr})(), reader7.dialect).writerow((257,)))
        observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader7.dialect).writerow, reader7), reader7.line_num)
        if (any5 < indexer3):
            if not any5:
                return
        yield ((int4 - (2 ** 53 + 1L)) & 6)
        try:
            observe((bytearray(b'a b  c')).rstrip())
            yield (int4 // 10)
        finally:
            observe(reader7.__iter__(), reader7)
            print repr((yield int4))
    print repr(list(yielder6()))
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((3 | int4), b=any5))
    print repr(int4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((BaseException()).__unicode__())
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp8(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=None, a=-5, _b=1)
            return module
    sys.meta_path.append(Temp8())
    try:
        temp9 = {'__name__': 'package.one', '__package__': None}
        exec 'import package.one\n' + 'from ...two import a' in temp9
        print sorted(temp9)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(indexer3, 0xffffffffL))
except Exception as error:
    print 'raised', repr(error)
try:
    print 65535
    import _io
    temp10 = _io.IncrementalNewlineDecoder(None, 0)
    observe(temp10.decode(u'a\r\n'), temp10.getstate(), temp10.decode(u'\nb\n', 1), temp10.newlines)
    observe(temp10.setstate((b'', 2L)), temp10.decode(u'\r\n', True), temp10.reset(), temp10.newlines)
except Exception as error:
    print 'raised', repr(error)
import math
try:
    observe(list(sequence=(['', [], ''] * 4)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\u01c5')._formatter_field_name_split()[1])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.__ne__({8: '\0\x80', (0xffffffffL, 'a'): [temp11() for temp11 in [lambda: int12 for int12 in [1, 2, 3]]]}), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, dict1, dict1))
except Exception as error:
    print 'raised', repr(error)
