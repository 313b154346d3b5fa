"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = -10L
set2 = set(range(65))
set3 = set([0, 1.0, 0])
int4 = 127
try:
    print (-6 + 9.5j)
except Exception as error:
    print 'raised', repr(error)
try:
    print long1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b''))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator5 = (any6 for any6 in xrange(8))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(coerce((-6 + 0.5j), 127))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=list.__len__: getattr(type(value), name).__get__(value)})().__repr__())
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
        nodes = map(lambda kind, tag: kind(tag), [Listed, Plain, Slotted, Final, Final, Plain], range(6))
        watchers = map(_weakref.ref, nodes, map(notice, range(6)))
        nodes[2].links.append(_weakref.proxy(nodes[2], notice(29)))
        nodes[1].links.append(type('Class', (), {'a': nodes[0]}))
        nodes[5].links.append(nodes[0])
        nodes[5].links.append((lambda held: lambda: held)(nodes[5]))
        nodes[2].links.append(nodes[5])
        nodes[4].links.append(nodes[3])
        nodes[5].links.append(type('Class', (), {'a': nodes[2]}))
        del nodes[0:]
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
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder7():
        print 157
        yield int4
        print repr((yield u'b'))
    print repr(list(yielder7()))
except Exception as error:
    print 'raised', repr(error)
try:
    int4 //= 1
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in zip(range(3), (98577543,)):
        print repr(((0.8 - 8j) / 10))
    else:
        if (bytearray(b'ab') * 3):
            print (1e23 * int4)
        else:
            print repr(map(repr, (any10 for any10 in [])))
            print 1.0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, set2, set3))
except Exception as error:
    print 'raised', repr(error)
