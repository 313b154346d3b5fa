# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(list())
    observe(set('\x20spam'))
    try:
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=u'b12', a=7, c=frozenset()))
    finally:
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
        shared = _io.BufferedRandom(type('Raw', (_io.BytesIO,), {'write': lambda self, data: _io.BytesIO.write(self, data)})(), 2)
        together(lambda: [Slow() in shared for step in range(3)], lambda: [sorted(shared) for step in range(3)], lambda: shared.sort())
        print type(shared).__name__
        raise IndexError
    observe((0.1).__div__((-16L << 32)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct((18569700000000000016437 * (9223372036854775807 + 8))))
except Exception as error:
    print 'raised', repr(error)
