# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _weakref, gc
    events, saved = [], []
    class Plain(object):
        def __init__(self, tag): self.tag, self.links = tag, []
    class Final(Plain):
        def __del__(self):
            events.append(('del', self.tag, len(self.links)))
            raise ValueError(self.tag)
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
        nodes = map(lambda kind, tag: kind(tag), [Plain, Plain, Plain, Plain, Slotted, Final], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[3].links.append((lambda held: lambda: held)(nodes[1]))
        nodes[4].links.append(_weakref.ref(nodes[1], notice(17)))
        nodes[0].links += [nodes[2].__init__, nodes[0]]
        nodes[0].links.append(nodes[1])
        nodes[5].links.append(nodes[0])
        nodes[1].links += [type('Class', (), {'a': nodes[0]}), nodes[5]]
        nodes[4].links.append(iter([nodes[0]]))
        del nodes[True:]
        print events
        gc.collect(2)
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
    print repr(0 * -1)
except Exception as error:
    print 'raised', repr(error)
try:
    dict1 = {'b': 1073741823, 'a': [], -0: 1, -8: 2, 9.223372036854775807e18: 3, (): 4}
except Exception as error:
    print 'raised', repr(error)
