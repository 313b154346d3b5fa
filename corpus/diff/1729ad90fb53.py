"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple2 = (1, 2)
try:
    observe(tuple2.__eq__(tuple2), tuple2)
    def nullary27():
        import sys
        observe(sys.float_repr_style)
        print repr((255 >> 6))
        iterator28 = iter([1, 2])
        import _weakref, gc
        events, saved = [], []
        class Plain:
            def __init__(self, tag): self.tag, self.links = tag, []
        class Final(Plain):
            def __del__(self):
                events.append(('del', self.tag, len(self.links)))
                saved or saved.append(self)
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
            nodes = map(lambda kind, tag: kind(tag), [Final, Listed, Plain, Plain, Plain, Plain], range(6))
            watchers = map(_weakref.ref, nodes, map(notice, range(6)))
            nodes[5].links.append(nodes[5])
            nodes[0].links += nodes[2L::2]
            nodes[2].links.append(iter([nodes[5]]))
            nodes[3].links.append(nodes[0])
            nodes[1].links += nodes[True::2]
            del nodes[2:]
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
        return u'ab'
    print repr(nullary27())
    observe(UnicodeEncodeError())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%*.*f' % (0L % 9, 2, 256))
    if hash(8) == (sum(xrange(9223372036854775805, 9223372036854775807)) / -4294967296):
        int29 = -2147483648
        temp30 = 5.9e7
        temp30 >>= 7
        print repr(temp30)
    else:
        try:
            raise ValueError('bad')
        finally:
            try:
                raise IOError((bytearray(b'ab') + bytearray(b'ab')))
            except Exception, error:
                print type(error).__name__[:3], len(error.args)
                print 178
            except:
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset(()): getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
            print 'at', 7
    observe(tuple2.__new__(list), tuple2)
    print '{} {!r}'.format(None, 94731859)
except Exception as error:
    print 'raised', repr(error)
