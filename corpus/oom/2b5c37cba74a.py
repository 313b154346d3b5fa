# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'ab'
iterator2 = iter([True, -3, 'ab'])
import _io
BufferedRandom3 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'\'{}'), 4)
class Class4(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 139
        return [-7212, (-float('-inf')), int(True)]
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return (u''[:] + u' ab aaa')
manager5 = Class4()
import _collections
deque6 = _collections.deque([65535, '\n', ''])
import pyexpat
unicode7 = u'\u0130\xe9'
dict8 = dict.fromkeys(range(21), u'\0\ufeff')
try:
    for int9, any10 in enumerate(dict8):
        if int9 > 4: break
        print repr(any10)
        if not any10:
            break
        elif True or int9:
            print 104
            observe(StandardError())
except Exception as error:
    print 'raised', repr(error)
try:
    if not str1:
        raise ValueError()
        try:
            print (1 - 2 ** 128)
            raise AttributeError(())
        except Exception:
            observe(OSError(256))
            raise RuntimeError(1.0)
    elif (len(()) >> 6) >= (4294967296 >> 127):
        if ((0b101).bit_length() != 9 <= 6) and manager5:
            with manager5, manager5 as any11:
                raise ValueError('bad')
            with manager5 as any12:
                observe(dict8.clear(), dict8)
        elif not ('%' and 9.1e1):
            observe(((lambda a, b=7: a).func_code).__new__(int))
        dict8.update({'a': True, 'b': 0, 1: 0})
        print repr(str1)
    temp13 = ((u'%s%r' % ((u'ab' * 1), (u'' if False else unicode7))) in str1)
    temp13 <<= 15
    print repr(temp13)
    print repr(manager5 <= (-0j + -2))
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    dict14 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('Z')
except Exception as error:
    print 'raised', repr(error)
def varied15(a, b=u'ab\ud800', *tuple16, **dict17):
    if isinstance(manager5, int):
        if (0b101 & (256 >> 32)) != 17:
            if (9 <= 9223372036854775808) and (1e308j + (1 - 2 ** 128)):
                return (1 - 2 ** 128)
    print repr(-5)
    return a, b, tuple16, sorted(dict17.items())
dict18 = {1.0: 1, "12" 'Hello World': [], 1.0: 1, u'\ufb01': 2, 1.0: 3, 0xffffffffL: 4}
try:
    observe(operator.ifloordiv(92832028, (~255)))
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
    shared = [Slow(), Slow(), Slow()]
    together(lambda: [repr(shared) for step in range(3)], lambda: [shared.extend(Slow() for item in 'ab') for step in range(3)], lambda: list(shared))
    print type(shared).__name__
    observe(operator.abs(('Eggs').istitle()))
    print ((10 ** 30) | long((7 & 2147483648)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.contains(unichr(32 * 7), (float(255) - -0)))
    observe(hash(int(([manager5, 0.0] in deque6))))
except Exception as error:
    print 'raised', repr(error)
int19 = 256
try:
    unicode7 += '12a'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int19, dict18, deque6))
except Exception as error:
    print 'raised', repr(error)
