from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
str2 = 'b'
tuple3 = (1, 2)
class Mortal4(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print repr((str2).rstrip() // -8.62)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).__new__(int))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('\xffHello World')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StandardError(str2.decode('UTF8', 'replace')))
except Exception as error:
    print 'raised', repr(error)
try:
    import _md5
    md5_5 = _md5.new()
    observe(md5_5.digest(), md5_5.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print (406 is u'Eggs12')
    except Exception as error:
        print 'raised', repr(error)
    else:
        {}[6.33e-17]
    finally:
        raise ValueError('bad')
        observe((frozenset('ab')).intersection({1, 2, 3}, [1073741823, '\x20,']))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-3 ** 99)
except Exception as error:
    print 'raised', repr(error)
try:
    int6 = int('+215')
except Exception as error:
    print 'raised', repr(error)
try:
    print tuple3
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a):
        return lambda b=1: (a, b)
    closure8 = temp7(`(~(-(0x7f if False else -6)))`)
    print repr(type(closure8)(closure8.func_code, {}, 'name', (1,), tuple3)())
except Exception as error:
    print 'raised', repr(error)
try:
    [any9, (any10, any11)] = float(u'1e-304'), 'ab'
    any9, any10, any11 = any11, any9, any10
    any9, any10 = any10, any9
    print repr((any9, any10, any11))
except Exception as error:
    print 'raised', repr(error)
import _io
BufferedRandom12 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'\n-'), 4)
try:
    observe(_io.BufferedRWPair(__import__('_io').BytesIO(b'ab'), __import__('_io').BytesIO(b'ab'), True, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary13():
        observe((UnicodeEncodeError(b'ascii', u'a', 1, 2, b'why')).reason)
        return u' spam aaa'
    print repr(nullary13())
    for int14 in range(2):
        print repr(range(4))
    print repr(cmp(5, apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), {1: 2, 3: 4}, {'c': Mortal1(7)})))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str2, tuple3))
except Exception as error:
    print 'raised', repr(error)
