# py27: each
from __future__ import absolute_import, with_statement
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(list):
    tag = -7442
list2 = Class1([98185741, 7, 8, -1])
import zlib
Compress3, Decompress4 = zlib.compressobj(1, 8, 9, 1), zlib.decompressobj()
import _io
BytesIO5, StringIO6 = _io.BytesIO(b'ab'), _io.StringIO(u'12a')
dict7 = {'a': -8, 'b': 0.5, 1: -7275}
import _io
try:
    if ('a b  c' in '{}'):
        print 156
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=StandardError(0): getattr(type(value), name).__get__(value)})().__init__(dict7))
    else:
        print repr(dict7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((Decompress4).copy())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO5.read(3), BytesIO5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Compress3.copy(), Compress3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((2.5 - 017)).__hash__())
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
    shared = {Slow(): Slow(), Slow(): 2}
    together(lambda: [list(shared) for step in range(3)], lambda: [Slow() in shared for step in range(3)], lambda: Slow() in shared)
    print type(shared).__name__
except Exception as error:
    print 'raised', repr(error)
try:
    print -9223372036854775809
except Exception as error:
    print 'raised', repr(error)
try:
    observe((BytesIO5).__setstate__(xrange(7)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list2, list2, 6))
except Exception as error:
    print 'raised', repr(error)
