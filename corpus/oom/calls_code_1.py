# py27: each
import __builtin__
import sys
class StrChild(str): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Float = answering('Float', New, float=2.5)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
held = []
def closure(held):
    return lambda a=1: held
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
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
call(vars(Mapping), '__eq__', Raiser())
call(vars(Mapping), '__ge__', Raiser())
call(vars(Mapping), '__ge__', Liar())
call(vars(Mapping), '__ge__', OldLiar())
call(vars(Mapping), 'get', [3, 1, 2])
call(vars(Mapping), 'has_key', [3, 1, 2])
attribute(type(sys)('m', 'doc'), '__class__')
call(type(sys)('m', 'doc'), '__class__')
call(type(sys)('m', 'doc'), '__delattr__', '')
call(type(sys)('m', 'doc'), '__init__', '')
call(type(sys)('m', 'doc'), '__init__', StrChild('a'))
call(type(sys)('m', 'doc'), '__setattr__', '\xff', -0.0)
attribute(closure(1).func_code, '__class__')
call(closure(1).func_code, '__class__', nonsense=1)
call(closure(1).func_code, '__eq__', None)
call(closure(1).func_code, '__ge__', None)
attribute(closure(1).func_code, 'co_code')
attribute(closure(1).func_closure[0], 'cell_contents')
attribute(generator().gi_frame, 'f_exc_traceback')
attribute(generator().gi_frame, 'f_exc_traceback', 0, 0)
attribute(generator().gi_frame, 'f_exc_traceback', None)
attribute(generator().gi_frame, 'f_lasti')
attribute(generator().gi_frame, 'f_lasti', 0, 0)
attribute(generator().gi_frame, 'f_lineno')
attribute(generator().gi_frame, 'f_lineno', 0, 0)
attribute(generator().gi_frame, 'f_lineno', None)
attribute(generator().gi_frame, 'f_lineno', 0)
attribute(generator().gi_frame, 'f_locals')
attribute(generator().gi_frame, 'f_restricted')
attribute(generator().gi_frame, 'f_trace', 0, 0)
attribute(generator().gi_frame, 'f_trace', 0)
attribute(generator().gi_frame, 'f_trace', 1)
attribute(generator().gi_frame, 'f_trace', generator(True))
attribute(sys.float_info, '__add__')
call(sys.float_info, '__add__', None)
call(sys.float_info, '__class__', None)
call(sys.float_info, '__class__', '')
call(sys.float_info, '__class__', range(11))
call(sys.float_info, '__class__', {'a': 1}, Float())
