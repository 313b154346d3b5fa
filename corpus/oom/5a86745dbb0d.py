"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u'Hello Worldspam'
set2 = set([0, 8, 16])
def unary3(value, list4=[]):
    "It remembers."
    list4.append(len(list4))
    def nullary5():
        return value, list4[-2:], (-2 < u' a1_ \U0001f600')
    return nullary5()
int6 = 5
try:
    print repr(int6)
    print '{:0,.9}{{}}'.format((int6 * 2.5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(NameError())
except Exception as error:
    print 'raised', repr(error)
try:
    iterator7 = iter(('%(a)r %(b)s' % {'a': [(3 * 'a b  c'), int6, ('a b  c' + 'ab')], 'b': [472, 4, 9, 2]}))
except Exception as error:
    print 'raised', repr(error)
try:
    set2 |= set2
except Exception as error:
    print 'raised', repr(error)
class Class8(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __len__(self):
        set2.add(0.5)
        return 4
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 181
        return [3, 1, 2][key] if isinstance(key, (int, long)) else u'\u20ac\U0001f600'
    __iter__ = lambda self: iter([[u'\xbd\u01c5'], (True, 0.5), 'a'])
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 153
container9 = Class8()
try:
    print repr(container9)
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
        for step in range(0):
            with guard:
                totals[0] += step
                totals[1].append(totals[0] > 0)
    together(add, add, add)
    print totals[0], len(totals[1]), guard.locked()
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:>+0.2e}{{}}'.format(round(0.49999999999999994, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        {}[0b101]
    except StandardError, error:
        print type(error).__name__[:3], len(error.args)
        for int10, any11 in enumerate(set2):
            if int10 > 4: break
            print repr(any11)
            set2.add(u'a')
            print repr(int10)
        print 'at', 1
    except:
        raise
        observe(int6.__and__(int6), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    print 14714800000000000000162
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode1.lower(), unicode1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode1.rpartition('a'), unicode1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__xor__(int6), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(iter([256, 8, 1, 8]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict({}, a=(lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))()).viewitems(): getattr(type(value), name).__get__(value)})().__ge__({'a': 65536, 'b': (), 1: 'a'}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set2, int6, 1))
except Exception as error:
    print 'raised', repr(error)
