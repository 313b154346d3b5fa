def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    deque18 = _collections.deque('a')
except Exception as error:
    print 'raised', repr(error)
import _collections
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({(1, 'a'): 4294967296, True: [], 'a': 1, -2: 2, 017: 3, 'a': 4}).clear())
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
        nodes = map(lambda kind, tag: kind(tag), [Listed, Plain, Listed, Plain, Plain, Plain], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[1].links.append(nodes[0])
        nodes[2].links.append(_weakref.ref(nodes[3], notice(15)))
        nodes[1].links += nodes[4::2]
        nodes[4].links.append(nodes[4])
        nodes[2].links += nodes[0::2]
        nodes[1].links += nodes[3::2]
        nodes[2].links += [_weakref.ref(nodes[2], notice(17)), (lambda started: next(started) or started)(waiter(nodes[4]))]
        nodes[5].links.append(nodes[0].__init__)
        nodes[0].links += [(nodes[3], nodes[2]), nodes[3]]
        del nodes[2L:]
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
try:
    try:
        print repr((u'\xa0spam', 90267068, 'a') * 3)
    except Exception as error:
        print 'raised', repr(error)
    else:
        print 108
    finally:
        raise IndexError(65536)
except Exception as error:
    print 'raised', repr(error)
try:
    print 'a'
except Exception as error:
    print 'raised', repr(error)
