import __builtin__
import _functools
import _struct
import array
import operator
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
def answering(name, base, **answers):
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)
@named
class New(object):
    pass
Index = answering('Index', New, index=2)
def show(v):
    kind = type(v)
    for name in 'getvalue', 'tell', 'hexdigest', 'tobytes', 'random':
        if hasattr(kind, name):
            return getattr(v, name)()
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(5), v)]
    if callable(v) or kind.__name__ in 'object code cell frame property Struct UCD tzinfo classmethod staticmethod':
        return kind
    return (str(v) if kind is buffer else repr(v))[:300]
def call(o, name, *a, **k):
    try:
        print show(getattr(o, name)(*a, **k)),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float']
    except Exception as e:
        print type(e).__name__, e.args
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(_functools.partial(dict, a=1), '__reduce__')
attribute(operator.itemgetter(0, -1), '__call__')
call(operator.itemgetter(0, -1), '__call__')
call(operator.itemgetter(0, -1), '__call__', None)
call(operator.itemgetter(0, -1), '__call__', 'a')
call(operator.itemgetter(0, -1), '__call__', xrange(3))
call(operator.itemgetter(0, -1), '__call__', memoryview('ab'))
call(operator.itemgetter(0, -1), '__call__', array.array('i', [1, 2]))
call(operator.itemgetter(0, -1), '__call__', 1, 1)
call(operator.itemgetter(0, -1), '__call__', nonsense=1)
call(operator.itemgetter(0, -1), '__class__')
call(operator.itemgetter(0, -1), '__class__', None)
call(operator.attrgetter('real.imag'), '__call__')
call(operator.attrgetter('real.imag'), '__call__', None)
call(operator.attrgetter('real.imag'), '__call__', 0)
call(operator.attrgetter('real.imag'), '__call__', 1, 1)
call(operator.attrgetter('real.imag'), '__call__', nonsense=1)
call(operator.methodcaller('count', 1), '__call__')
call(operator.methodcaller('count', 1), '__call__', None)
call(operator.methodcaller('count', 1), '__call__', '')
call(operator.methodcaller('count', 1), '__call__', array.array('i', [1, 2]))
call(operator.methodcaller('count', 1), '__call__', 1, 1)
call(operator.methodcaller('count', 1), '__call__', nonsense=1)
call(operator.methodcaller('count', 1), '__class__')
call(operator.methodcaller('count', 1), '__class__', 1, days=1)
attribute(_struct.Struct('<bH'), '__class__')
call(_struct.Struct('<bH'), '__class__', None)
call(_struct.Struct('<bH'), '__class__', 'a')
call(_struct.Struct('<bH'), '__class__', u'\xe9')
call(_struct.Struct('<bH'), '__class__', ' 12 ')
call(_struct.Struct('<bH'), '__class__', '\xff')
call(_struct.Struct('<bH'), '__class__', '>Q')
call(_struct.Struct('<bH'), '__class__', '2s')
call(_struct.Struct('<bH'), '__class__', '3p')
call(_struct.Struct('<bH'), '__class__', '!d?')
call(_struct.Struct('<bH'), '__class__', 'cP')
call(_struct.Struct('<bH'), '__class__', '0l')
attribute(_struct.Struct('<bH'), 'format')
call(_struct.Struct('<bH'), 'pack')
call(_struct.Struct('<bH'), 'pack', None)
call(_struct.Struct('<bH'), 'pack', [3, 1, 2], bytearray('ab'))
call(_struct.Struct('<bH'), 'pack', '!d?', -2.0)
call(_struct.Struct('<bH'), 'pack', Index(), 'ab')
call(_struct.Struct('<bH'), 'pack', LongChild(2), IntChild(2))
call(_struct.Struct('<bH'), 'pack', 0.0, 0L)
call(_struct.Struct('<bH'), 'pack', 256, ())
call(_struct.Struct('<bH'), 'pack', 5e-324, FloatChild(2))
