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
try:
    import thread
    def together(*functions):
        def run(function, done):
            try: function()
            except Exception: pass
            finally: done.release()
        locks = [thread.allocate_lock() for function in functions]
        for function, done in zip(functions, locks):
            done.acquire()
            thread.start_new_thread(run, (function, done))
        for done in locks: done.acquire()
    class Slow(object):
        def __hash__(self): return 1
        def __eq__(self, other): return other is self
        def __lt__(self, other): return False
        def __index__(self): return 1
        def __repr__(self): return 'slow'
    import _collections, _io, itertools
    shared = _collections.deque([Slow(), Slow()])
    together(lambda: [shared.pop() for step in range(3)], lambda: [Slow() in shared for step in range(3)], lambda: Slow() in shared)
    print type(shared).__name__
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    node = lambda kind, *fields: getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    temp1 = node('Str', '{}')
    observe(eval(compile(node('Expression', temp1), 'tree', 'eval'), {'a': 'Eggs', 'b': [1, 2, 3], 'f': max}))
    print repr(1e308)
except Exception as error:
    print 'raised', repr(error)
