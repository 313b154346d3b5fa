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
    guard, totals = thread.allocate_lock(), [0, []]
    def add():
        for step in range(-1):
            with guard:
                totals[0] += step
                totals[1].append(totals[0] > 0)
    together(add, add, add)
    print totals[0], len(totals[1]), guard.locked()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ord(u'\u0663'))
except Exception as error:
    print 'raised', repr(error)
def varied1(a, b=1, *tuple2, **dict3):
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*[(-435)]))
    return a, b, tuple2, sorted(dict3.items())
try:
    print dict.fromkeys('a b  c', 1.0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id.__name__)
    class Temp4(object):
        def __enter__(self): return (frozenset('ab') ^ frozenset('ab'))
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return ((~('12').rindex('ab')) in frozenset(()))
    with Temp4():
        observe(pow(18446744073709551615, 2))
        {}[-0]
except Exception as error:
    print 'raised', repr(error)
