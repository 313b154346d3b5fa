"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1, str2 = 436, ' a1_,12 \r\n '
class Old3:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        raise RuntimeError
    def __coerce__(self, other):
        print 'in', 159
        return None
    __nonzero__ = lambda self: bool(str2)
instance4 = Old3()
def unary5(any6):
    if (any6 == any6):
        print repr(int1)
    elif (u' 12 b' > str2):
        observe(bool(x=' aaa,b \\ '))
        return (int1 | int1)
    observe(str2.isupper(), str2)
    return str2
unicode7 = u' Hello World \u0663'
try:
    if False:
        int1 = int1
        print repr({0: 'x', 8: 'y'}.get(str2))
    else:
        observe((bytearray(b'\'')).__alloc__() and 0)
        raise UnicodeDecodeError(' a,b \x20 ')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str2.decode(), str2)
    observe(((int1 ^ int('9188000000000000000009'))).bit_length())
    observe(set(xrange(9223372036854775805, 9223372036854775807)))
    print ('%-X' % int1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int1.__rlshift__(0L), int1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicode7).rpartition(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            c %= a
            b = a ^ 256
            b -= (c * 0.5)
        return a, b, kept
    observe(temp8(14, 4 / 4.0))
except Exception as error:
    print 'raised', repr(error)
bytearray9 = bytearray(b'Hello World')
try:
    int1 |= -7375
except Exception as error:
    print 'raised', repr(error)
try:
    observe(instance4.next(), instance4)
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
        __slots__ = 'shared',
    own = Own()
    def use():
        own.value = mine = [own, u'\0']
        try: raise KeyError(mine)
        except KeyError: seen.append((len(repr(mine[1:])), own.value is mine, sys.exc_info()[1].args[0] is mine, sorted(vars(own))))
    together(use, use)
    print seen, hasattr(own, 'value')
    observe(hex(0b101))
    observe(thread.error(127, '\r\n12'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(repr(-0j))
except Exception as error:
    print 'raised', repr(error)
try:
    str2 += 'a b  c'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str2, unicode7))
except Exception as error:
    print 'raised', repr(error)
