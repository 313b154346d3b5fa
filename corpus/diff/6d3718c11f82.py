"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = dict.fromkeys(range(22), 'a')
unicode2 = u'\u20ac'
unicode3 = u' ab \u0130'
str4 = '*'
class Class5:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        dict1.clear()
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return ()
    pass
walker6 = Class5().__iter__()
import _ast
try:
    observe(enumerate(walker6, 93922288))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        dict1 = {0: 'x', 8: 'y'}
    finally:
        {}['X\x20']
        print True
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary7():
        observe(dict1.values(), dict1)
        return {'a': -6, 'b': 0x7f, 1: 0}
    print repr(nullary7())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(bytearray(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        class Temp8(object):
            def __enter__(self): return u'ab'
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (str4 in str4)
        with Temp8():
            print repr(str4)
    finally:
        int9 = 412
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = 3
    while temp10:
        temp10 -= 1
        for int11, any12 in zip(range(3), []):
            for int13 in range(True):
                observe(unicode3.capitalize(), unicode3)
                continue
            observe(sorted(vars(type('Class', (), {}))))
        else:
            print 128
            import _ast
            temp14 = compile('# coding: latin-1\nb = u"\\xe9"', 'text', 'exec', _ast.PyCF_ONLY_AST)
            temp15 = [temp14]
            for node in temp15:
                for field in node._fields:
                    item = getattr(node, field)
                    temp15.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
            node = temp15[112 % len(temp15)]
            print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
            pass
            temp16 = {'a': 'spam'}
            exec compile(temp14, 'tree', 'exec') in temp16
            print repr(temp16.get('a'))
    else:
        print 105
        observe(GeneratorExit(str4))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int17 in range(5):
            try:
                print repr(int17)
            except IndexError as error:
                print 'raised', repr(error)
            else:
                continue
            finally:
                dict1[9007199254740992.0] = walker6
                print repr(dict1)
                observe(_ast.AST())
            print repr(4294967295)
        print repr(dict1)
    except Exception as error:
        print 'raised', repr(error)
    else:
        iterator18 = enumerate(iter(xrange(7)))
    finally:
        print 117
except Exception as error:
    print 'raised', repr(error)
try:
    observe(getattr(__builtins__, 'print')('', [], sep='*', end='.\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Set(-8.34))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Pass'))
    temp19 = {'a': 'ab', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp19
    observe(temp19.get('a'), temp19.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('spamHello World', dict1, unicode2))
except Exception as error:
    print 'raised', repr(error)
