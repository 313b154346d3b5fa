"""A generated program."""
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
    class Plain:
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
        nodes = map(lambda kind, tag: kind(tag), [Plain, Slotted, Listed, Slotted, Plain, Slotted], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        gc.collect(1)
        nodes[2].links.append(ValueError(nodes[3]))
        gc.collect(1)
        nodes[0].links.append((lambda started: next(started) or started)(waiter(nodes[0])))
        nodes[2].links += [nodes[4], nodes[2]]
        nodes[4].links.append(nodes[5])
        nodes[3].links += [iter([nodes[2]]), nodes[3]]
        nodes[5].links.append(ValueError(nodes[1]))
        nodes[0].links.append((nodes[5], nodes[4]))
        nodes[2].links.append(_weakref.ref(nodes[5], notice(12)))
        nodes[3].links += [_weakref.proxy(nodes[5], notice(26)), nodes[0].__init__]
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
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('\n')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=FloatingPointError(0): getattr(type(value), name).__get__(value)})().__init__(iter('')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((int1 for int1 in (1, 2))).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
