# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class7(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __call__(self, *tuple8, **dict9):
        print long('6'), None
        return tuple8, sorted(dict9)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(frozenset(), c=32767, *(1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref, gc
    events, saved = [], []
    class Plain:
        def __init__(self, tag): self.tag, self.links = tag, []
    class Final(Plain):
        def __del__(self):
            events.append(('del', self.tag, len(self.links)))
            del self.links[:]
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
        nodes = map(lambda kind, tag: kind(tag), [Listed, Plain, Final, Listed, Listed, Final], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[1].links += [(nodes[3], nodes[1]), _weakref.proxy(nodes[3], notice(25))]
        nodes[3].links += [nodes[2], nodes[5]]
        nodes[3].links += nodes[2L::2]
        nodes[5].links.append(type('Class', (), {'a': nodes[4]}))
        nodes[4].links.append(type('Class', (), {'a': nodes[0]}))
        nodes[3].links.append(nodes[3].__init__)
        nodes[1].links.append(_weakref.ref(nodes[5], notice(10)))
        nodes[0].links.append(nodes[5])
        del nodes[3:]
        print events
        gc.collect(0)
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
