def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((object.__init__).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeTranslateError(u'a\xe9', 1, 2, b'why'): getattr(type(value), name).__get__(value)})().__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int('9398000000000000000005'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'aaa')).title())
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
    together(lambda: [shared == type(shared)(shared) for step in range(3)], lambda: [shared.extend(Slow() for item in 'ab') for step in range(3)], lambda: sorted(shared))
    print type(shared).__name__
except Exception as error:
    print 'raised', repr(error)
