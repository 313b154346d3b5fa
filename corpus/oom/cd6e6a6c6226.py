# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print (13479200000000000040760 < 0)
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
    any22 = repr(u'a'.encode('ascii', 'xmlcharrefreplace'))
    print repr(u' ab \x20')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'spam').rstrip())
except Exception as error:
    print 'raised', repr(error)
