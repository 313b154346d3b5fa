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
    import sys
    seen = []
    class Own(thread._local):
        value = 0
    own = Own()
    def use():
        own.value = mine = [own, (-3 ** 99)]
        try: raise KeyError(mine)
        except KeyError: seen.append((len(repr(mine[1:])), own.value is mine, sys.exc_info()[1].args[0] is mine, sorted(vars(own))))
    together(use, use)
    print seen, hasattr(own, 'value')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([5.8])
except Exception as error:
    print 'raised', repr(error)
