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
try:
    for int20 in deque18:
        deque18.reverse()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(("a" 'Hello World')._formatter_field_name_split()[1])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(None, {0: 'x', 8: 'y'}))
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
    guard, totals = thread.allocate_lock(), [0, []]
    def add():
        for step in range(5):
            with guard:
                totals[0] += step
                totals[1].append(totals[0] > 0)
    together(add, add, add)
    print totals[0], len(totals[1]), guard.locked()
except Exception as error:
    print 'raised', repr(error)
