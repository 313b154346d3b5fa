"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 2
        return self
    def next(self):
        print 'in', 113
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return ('spam\'', 'ab')
    __length_hint__ = lambda self: 5
walker2 = Class1().__iter__()
dict3 = {True: (-9223372036854775807 - 1), 1L: [], (): 1, 'a': 2, (1, 'a'): 3, 1: 4}
import _io
BufferedRandom4 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'a b  c'), 4)
long5 = -18L
long6 = (10 ** 30)
import _ast
try:
    observe(_io._TextIOBase())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BufferedRandom4.isatty(), BufferedRandom4)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:>E}'.format(False)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.setdefault((), walker2), dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    iterator7 = ((int8, long5) for int8 in [1, 2, 3] if [18, walker2, -2147483648])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'b12')).__add__(unichr(98 * 7)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BufferedRandom4.closed, BufferedRandom4)
    import _weakref, gc
    events, saved = [], []
    class Plain(object):
        def __init__(self, tag): self.tag, self.links = tag, []
    class Final(Plain):
        def __del__(self):
            events.append(('del', self.tag, len(self.links)))
            saved.append(self.links)
    class Slotted(object):
        __slots__ = 'tag', 'links', '__weakref__'
        __init__ = vars(Plain)['__init__']
    class Listed(list): __init__ = vars(Plain)['__init__']
    def waiter(held):
        try: yield
        finally: events.append(('closed',))
    def notice(tag): return lambda reference: events.append(('cleared', tag))
    gc.collect()
    gc.disable()
    try:
        nodes = map(lambda kind, tag: kind(tag), [Slotted, Slotted, Plain, Plain, Plain, Plain], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[3].links.append(nodes[1])
        nodes[0].links += [nodes[0], nodes[5]]
        nodes[2].links += nodes[0::2]
        nodes[0].links.append(iter([nodes[1]]))
        nodes[2].links.append(_weakref.proxy(nodes[0], notice(21)))
        nodes[3].links.append(nodes[1])
        nodes[2].links.append({1: nodes[5]})
        nodes[4].links.append({1: nodes[3]})
        del nodes[0:]
        print events
        gc.collect(1)
        del nodes[:]
        gc.collect()
        print sorted(events), map(bool, map(apply, watchers)), len(saved), len(gc.garbage)
        for index in range(6):
            if watchers[index]() is not None: del watchers[index]().links[:]
        del gc.garbage[:], saved[:]
        gc.collect()
        print sorted(events)
    finally:
        gc.enable()
    observe(TabError(next((int9 for int9 in (1, 2)), 0)))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=[{8: 8, True: 'a'}, -2147483648]: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'\0Hello World')[1:]).tobytes())
except Exception as error:
    print 'raised', repr(error)
try:
    float('inf')
except Exception as error:
    print 'raised', repr(error)
try:
    dict3[cmp(frozenset(frozenset([1, 2, 3])), {hashable10: u'\u0130X' for hashable10 in [1.0, 257, 0, 'a', 8, 0]})] = (1, 2)
    print repr(dict3)
    observe(BufferedRandom4.writable(), BufferedRandom4)
    observe(long5.__divmod__(4611686018427387904), long5)
except Exception as error:
    print 'raised', repr(error)
try:
    dict11 = {'a': 65535, 'b': 0, 1: 'a'}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((127, 'a', dict3))
except Exception as error:
    print 'raised', repr(error)
