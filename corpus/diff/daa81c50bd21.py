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
            pass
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
        nodes = map(lambda kind, tag: kind(tag), [Plain, Final, Slotted, Final, Plain, Listed], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[0].links.append(_weakref.ref(nodes[2], notice(17)))
        nodes[0].links += [nodes[1], type('Class', (), {'a': nodes[3]})]
        nodes[3].links.append(_weakref.proxy(nodes[0], notice(28)))
        nodes[0].links.append(nodes[0])
        nodes[1].links += [(lambda held: lambda: held)(nodes[1]), (lambda started: next(started) or started)(waiter(nodes[5]))]
        nodes[5].links.append(nodes[5])
        nodes[5].links += [(lambda started: next(started) or started)(waiter(nodes[3])), (lambda held: lambda: held)(nodes[3])]
        nodes[0].links += [nodes[0], nodes[1]]
        nodes[0].links += [_weakref.proxy(nodes[0], notice(24)), nodes[5]]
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
    observe(float(' -.2e+42'))
except Exception as error:
    print 'raised', repr(error)
