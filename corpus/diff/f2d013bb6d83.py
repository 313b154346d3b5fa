# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = (2 ** 192 - 2 ** 64)
str2 = 'a1_b'
class Class3(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    a = b = 9223372036854775807
    @property
    def c(self):
        print 'in', 103
        return 0.1
    @c.setter
    def c(self, value):
        print 'set', repr(value)
holder4 = Class3()
import _heapq
import _codecs
import _io
BufferedRandom5 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b''), 4)
try:
    try:
        class Temp6(object):
            def __enter__(self): return int('+078')
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return ([65536, 5, 1, 0x7f] <= [(1, 2), str2, u''])
        with Temp6():
            print 128
    finally:
        def unary7(any8):
            if any8:
                return
            return any8
        print repr(unary7(u''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_codecs.lookup('latin-1')[0](u'ab', 'replace'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(sum([1073741824, -5]))
except Exception as error:
    print 'raised', repr(error)
try:
    int9 = 0
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(str2)
        def yielder10():
            print
            holder4.b = str2
            print repr(str2)
            yield (1 + (2 >> 60))
            any11, any12 = temp13 = (1, [{}, -2])
            print repr((any11, any12))
        print repr(list(yielder10()))
        raise AttributeError, (True, 1), None
    except Exception:
        print repr(str2)
        holder4.c = frozenset()
        print repr(4294967296)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0).__get__(None, int)).__get__(None, dict))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(0 * 1)).find('a b  c'))
    holder4.a *= 3
    print repr(str2)
    print
    print repr(str2)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:0,d}'.format((~long1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        holder4.__dict__.clear()
        print repr(str2)
        observe((([] + {0: 'x', 8: 'y'}.keys())).__iadd__(sorted(iter((1, 2)))))
    except LookupError as error:
        print 'raised', repr(error)
    else:
        observe(({8: 0, 0.5: 'Z'}).popitem())
    finally:
        print (str2).endswith(str2)
        raise IOError(str2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp14 = compile('for a in "ab":\n if not a: continue\n while a: break\nprint >>None, a,', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp15 = [temp14]
    for node in temp15:
        for field in node._fields:
            item = getattr(node, field)
            temp15.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp15[188 % len(temp15)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.lineno = 'a'
    temp16 = {'a': 0}
    exec compile(temp14, 'tree', 'exec') in temp16
    print repr(temp16.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    str2 += ' Eggs,ab - '
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str2, 'a'))
except Exception as error:
    print 'raised', repr(error)
