import __builtin__
import array
import sys
nan = float('nan')
maxint = sys.maxint
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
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
@named
class Old:
    pass
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
held = []
def function(*arguments):
    return arguments
def closure(held):
    return lambda a=1: held
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
def started(iterator):
    next(iterator)
    return iterator
def closed(stream):
    stream.close()
    return stream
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
call(enumerate('ab', maxint), '__class__', UnicodeChild('a'), 2 ** 64)
call(enumerate('ab', maxint), '__class__', array.array('i', [1, 2]), 256)
call(enumerate('ab', maxint), 'next')
attribute('{a}b'._formatter_parser(), '__class__')
attribute(u'a.b'._formatter_field_name_split()[1], '__class__')
attribute(generator(), '__class__')
attribute(generator(), '__name__')
attribute(generator(), 'gi_frame')
attribute(generator(), 'gi_running')
call(generator(), 'send', None)
call(generator(), 'send', 0)
call(generator(), 'throw', None)
call(generator(), 'throw', int)
call(generator(), 'throw', KeyError)
call(generator(), 'throw', KeyError(1))
call(generator(), 'throw', OldNumber(), nan)
call(generator(), 'throw', type(Old)('D', (), {}), Float())
call(generator(), 'throw', 3, u'\xe9', 1.5)
attribute(started(generator()), '__class__')
attribute(closed(generator()), '__class__')
call(closed(generator()), '__class__')
call(closed(generator()), 'send', None)
attribute(closure(1), '__call__')
call(closure(1), '__call__', function.func_code)
call(closure(1), '__call__', a='a')
call(closure(1), '__class__', None)
call(closure(1), '__class__', closure(1).func_closure)
call(closure(1), '__class__', function.func_code, {'a': 1}, closure(1).func_code)
attribute(closure(1), '__code__', 0, 0)
attribute(closure(1), '__code__', None)
attribute(closure(1), '__code__', function.func_code)
attribute(closure(1), '__code__', closure(1).func_code)
attribute(closure(1), '__defaults__')
attribute(closure(1), '__defaults__', 0, 0)
attribute(closure(1), '__defaults__', 0)
attribute(closure(1), '__defaults__', ())
attribute(closure(1), '__dict__', 0, 0)
attribute(closure(1), '__dict__', None)
attribute(closure(1), '__dict__', {'a': 1})
call(closure(1), '__get__', None)
call(closure(1), '__get__', 0)
call(closure(1), '__get__', TupleChild([1]), KeyError)
attribute(closure(1), '__module__', 0, 0)
attribute(closure(1), '__name__')
attribute(closure(1), '__name__', 0, 0)
attribute(closure(1), '__name__', None)
