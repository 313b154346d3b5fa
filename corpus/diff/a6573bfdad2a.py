# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode9 = u'a1_12'
float14 = 1e22
try:
    str10 = ("Hello World" 'ab'[9:None:-2]).lstrip()
except Exception as error:
    print 'raised', repr(error)
try:
    temp12 = {'a': {-2: 2147483648, (): [], 1: 1, -9: 2, 0: 3, (1, 'a'): 4}}
    exec 'print repr(a)' in temp12
    print repr(temp12.get('b')), len(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(list, [frozenset('ab'), {hashable13 for hashable13 in ()}, u'\u01c5\xbd']))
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
        nodes = map(lambda kind, tag: kind(tag), [Listed, Plain, Slotted, Plain, Final, Plain], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[1].links.append(nodes[3])
        nodes[0].links.append(nodes[3])
        nodes[2].links.append({1: nodes[3]})
        nodes[3].links += nodes[3::2]
        nodes[1].links.append(ValueError(nodes[0]))
        nodes[3].links.append(_weakref.ref(nodes[2], notice(18)))
        nodes[5].links.append(nodes[3])
        nodes[5].links += [nodes[2], nodes[3]]
        del nodes[3:]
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
    observe(map(None, ('a b  c', 'a b  c'), [u'', [3, 1, 2]]))
except Exception as error:
    print 'raised', repr(error)
