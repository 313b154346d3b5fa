# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((((u'ab' + u'') + u'\uac01') + u'{}{:>4}'.format(((), 1, 1), (u'\uac01' + '')))).isdigit())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(bytearray(b'ab'))).__setitem__(0, '\0'))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:^14.2s}'.format(a=None)
except Exception as error:
    print 'raised', repr(error)
try:
    if True or 'b'.partition(' '):
        raise RuntimeError(0, 425)
    else:
        print 136
except Exception as error:
    print 'raised', repr(error)
try:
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
        nodes = map(lambda kind, tag: kind(tag), [Slotted, Final, Plain, Listed, Plain, Listed], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[3].links.append(_weakref.ref(nodes[2], notice(18)))
        nodes[5].links.append(nodes[0])
        nodes[0].links += nodes[1::2]
        nodes[4].links.append(nodes[0].__init__)
        nodes[3].links += nodes[-1::2]
        nodes[2].links.append((nodes[2], nodes[1]))
        nodes[5].links.append(_weakref.ref(nodes[4], notice(15)))
        nodes[2].links.append(nodes[4])
        del nodes[2L:]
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
