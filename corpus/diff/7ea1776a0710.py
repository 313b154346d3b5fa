# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _json
    temp1 = _json.make_encoder({}, lambda value: [type(value).__name__, value][:1], repr, None, ':', ',', 0, 2 % 2, 5)
    print repr(temp1([coerce(0.7, 9.3e6), {8: str(bytearray(b'ab')), 'a': ()}], 0))
    print (2.4 > 2.5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7190)
except Exception as error:
    print 'raised', repr(error)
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
    shared = (Slow() for step in range(9))
    together(lambda: [shared.clear() for step in range(3)], lambda: [sorted(shared) for step in range(3)], lambda: shared.close())
    print type(shared).__name__
except Exception as error:
    print 'raised', repr(error)
