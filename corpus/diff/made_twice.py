# A second __init__ or assignment lets go of what the first one kept.
import _collections, _functools, _io, _struct, _weakref, array, sys
def fresh():
    return lambda *arguments: None
class Base(object): pass
def child():
    return type('Child', (Base,), {})
def twice(make):
    kind, first, second = make()[0], make()[1:], make()[1:]
    made = kind(*first)
    print kind.__name__, kind.__init__(made, *second)
twice(lambda: (super, Base, child()()))
twice(lambda: (super, Base, child()))
twice(lambda: (property, fresh(), fresh(), fresh(), [1]))
twice(lambda: (classmethod, fresh()))
twice(lambda: (staticmethod, fresh()))
twice(lambda: (type(sys), 'name' * len(sys.platform), [1]))
twice(lambda: (KeyError, [1]))
twice(lambda: (SystemExit, [1]))
twice(lambda: (IOError, [1], [2], [3]))
twice(lambda: (SyntaxError, [1], ([2], [3], [4], [5])))
twice(lambda: (UnicodeEncodeError, str([1]), unicode([2]), 0, 1, str([3])))
twice(lambda: (UnicodeDecodeError, str([1]), str([2]), 0, 1, str([3])))
twice(lambda: (UnicodeTranslateError, unicode([2]), 0, 1, str([3])))
twice(lambda: (list, [[1]]))
twice(lambda: (dict, {1: [1]}))
twice(lambda: (set, [str([1])]))
twice(lambda: (bytearray, 'abc'))
twice(lambda: (_collections.deque, [[1]], 300))
twice(lambda: (_collections.defaultdict, fresh(), {1: [1]}))
twice(lambda: (_struct.Struct, '%db' % 3))
twice(lambda: (_io.BytesIO, 'abc'))
twice(lambda: (_io.StringIO, u'abc', None))
twice(lambda: (_io.BufferedReader, _io.BytesIO()))
twice(lambda: (_io.BufferedWriter, _io.BytesIO()))
twice(lambda: (_io.BufferedRandom, _io.BytesIO()))
twice(lambda: (_io.IncrementalNewlineDecoder, fresh(), True, str([1])))
partial = _functools.partial(fresh(), [1], key=[2])
for turn in 1, 2:
    partial.__setstate__((fresh(), ([1],), {'key': [2]}, {'name': [3]}))
for holder in fresh(), child(), child()(), KeyError(), partial, _io.BytesIO():
    for name, make in [('__dict__', dict), ('__doc__', list), ('__name__', lambda: str([1])), ('__module__', list), ('args', list),
                       ('func_defaults', lambda: ([1],)), ('func_code', lambda: compile('1', 'f', 'eval')), ('message', list)]:
        try:
            setattr(holder, name, make()), setattr(holder, name, make())
        except (TypeError, AttributeError) as error:
            print name, error
