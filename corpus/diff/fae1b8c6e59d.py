"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([0, 8, 16])
complex2 = (-1 + 6.5j)
class Class3:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    __float__ = lambda self: 1.48e-15
    __int__ = __long__ = __index__ = lambda self: 2
    def __lshift__(self, other):
        pass
        return self
    __rlshift__ = __lshift__
    def __trunc__(self):
        set1.discard(round(6.6, 0))
        return 4294967296
    def __ge__(self, other):
        set1.clear()
        return dict.fromkeys({0: 'x', 8: 'y'}.copy(), 98218222)
    def __div__(self, other):
        set1.add(u'a')
        return slice(None)
    __rdiv__ = __div__
    def __nonzero__(self):
        set1.clear()
        return 0
numeric4 = Class3()
def yielder5():
    for int6 in range(3):
        try:
            print repr((yield int6))
            print 187
        finally:
            return
class Mortal7(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
list8 = [5.9, 'a', 0]
class Mortal9(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print repr((u'Eggs\U0001f600' + 'aX'))
except Exception as error:
    print 'raised', repr(error)
import _collections
deque10 = _collections.deque(['a', 'aaa', -9223372036854775807], 1)
try:
    observe(_collections.defaultdict(list, {8: '', 127: [], 4294967296: 1, 1073741823: 2, 'a': 3, 3: 4}))
    print repr((-0x7f))
except Exception as error:
    print 'raised', repr(error)
dict11 = {1: 1, 1.0: [], -2: 1, True: 2, 414: 3, 9223372036854775807: 4}
try:
    for int12, any13 in enumerate(deque10):
        if int12 > 4: break
        print repr(any13)
        try:
            print 191
            for int14, any15 in enumerate([16, 0, 0]):
                if int14 > 4: break
                print repr(any15)
                print 179
        except Exception as error:
            print 'raised', repr(error)
        else:
            try:
                print repr([1, any13])
                observe((deque10).appendleft(any13))
                raise ZeroDivisionError, {(): 9007199254740993, 1.0: [], 1L: 1, 1: 2, 0: 3, 0: 4}
            except Exception:
                print repr(dict11)
        finally:
            print repr(deque10)
            list8.append((((bytearray(b'') * 1) * 3)).join(('', 'ab\n', ' X,12 \t ')))
            print repr(dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict.fromkeys([(-(-65536)), 'a b  c'], (repr(3) * 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise KeyError((False - True > 0))
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print repr(set1)
        temp16 = 3
        while temp16:
            temp16 -= 1
            print 186
            try:
                break
            finally:
                raise
        else:
            raise
    except:
        for int17, any18 in enumerate(set1):
            if int17 > 4: break
            print repr(any18)
            def varied19(a, b='a b  c', *tuple20, **dict21):
                print format('ab', '0.7s')
                return tuple20
                return a, b, tuple20, sorted(dict21.items())
            print repr(list(yielder5()))
            print 'at', 8
        print repr(numeric4 - numeric4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable22 for hashable22 in dict11}).__or__({'ab', 'ab'}))
except Exception as error:
    print 'raised', repr(error)
try:
    if ('a b  c' < 'b'.join(''[:])) and Mortal9(9):
        raise UnicodeDecodeError(b'ascii', b'a\xe9', 1, 2, b'why')
    else:
        print repr(dict11)
        observe(dict11.fromkeys({0: 'x', 8: 'y'}), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque10.remove((bytearray(b'ab')).rstrip()), deque10)
    print dict11
    assert sum(bytearray(b'ab')) >= int(u'\u06630')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            raise RuntimeError, (' X,b X ', 0), None
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            for int23 in range(1):
                observe((((int23 or -1),)).__gt__(coerce(0.1, 0.5)))
                continue
            observe(observe.__name__)
        except:
            print (('a', (), True) < (sum(xrange(3)) * cmp(u' ', bytearray(b'ab'))))
            print repr((1, 2))
    finally:
        try:
            any24, any25 = temp26 = [[], 'ab']
            print repr((any24, any25))
        finally:
            print 185
except Exception as error:
    print 'raised', repr(error)
try:
    assert 127
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(list8.__ne__(list8), list8)
    finally:
        for int27, any28 in enumerate([-1, -7201]):
            if int27 > 4: break
            print repr(any28)
            observe(type('Class', (int,), {'a': any28}))
    observe(ReferenceError(-1))
    def temp29():
        global shared30
        shared30 = u'Eggs'
        print repr(shared30)
        if (257 > u'\ufb01') or (9223372036854775808 * 128):
            del shared30
    temp29()
    print repr(globals().get('shared30'))
    observe(complex2.__getnewargs__(), complex2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque10, set1, dict11))
except Exception as error:
    print 'raised', repr(error)
