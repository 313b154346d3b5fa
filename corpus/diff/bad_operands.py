# Operands that fail late: slices of anything, objects that were never initialised, zones that raise.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _collections, _functools, _struct, _weakref, array, datetime, itertools, math, operator, sys
class Bad(object):
    def __index__(self): raise KeyError
    __str__ = __float__ = __index__
    def __repr__(self): return 'Bad()'
for s in (1, 2), [1], 'a', u'a', bytearray(1), memoryview('a'), buffer('a'), array.array('b'), sys.float_info:
    for key in slice(Bad(), 1, 1), slice(1, Bad(), 1), slice(1, 1, Bad()), slice(1, 1, 0), Bad():
        t(operator.getitem, s, key)
class Zone(datetime.tzinfo):
    def __init__(self, *answers): self.answers = list(answers)
    def utcoffset(self, when):
        answer = self.answers.pop(0)
        return answer if answer is None else datetime.timedelta(hours=answer)
    dst = utcoffset
    def __repr__(self): return 'Zone()'
def at(*answers):
    return datetime.datetime(2000, 1, 1, tzinfo=Zone(*answers))
moment = at()
t(moment.astimezone, moment.tzinfo), t(moment.astimezone, Zone()), t(hash, moment), t(moment.utcoffset)
t(operator.sub, at(1), at()), t(operator.sub, at(), at(1))
moment = at(1, 0, None)
t(moment.tzinfo.fromutc, moment)
t(type('Z', (datetime.tzinfo,), {'__getinitargs__': None})().__reduce__)
t(operator.eq, type('D', (datetime.datetime,), {})(1, 1, 1), type('T', (object,), {'timetuple': 1})())
part = _functools.partial(max)
t(part.__setstate__, (min, (1, 2), {}, None)), t(part)
t(part.__setstate__, (min, type('T', (tuple,), {})((3, 4)), type('D', (dict,), {})(), {})), t(part)
t(_struct.pack, 'i', type('I', (object,), {'__index__': lambda self: 1})()), t(_struct.unpack, '0p', '')
t(math.fsum, (1 / i for i in (1, 0))), t(math.fsum, [Bad()])
error = UnicodeEncodeError('a', u'b', 0, 1, 'c')
error.reason = Bad()
t(str, error)
error.reason, error.encoding = 'a', Bad()
t(str, error)
error = Exception('a')
error.message = 'b'
t(delattr, error, 'message'), t(getattr, error, 'message')
t(format, 1j, '#'), t(format, 1j, '010'), t(format, 1.0, '.99999999999999999999'), t(format, 1.0, '.')
t(_weakref._remove_dead_weakref, {1: 2}, 1)
class Old: pass
del Old.__module__
t(str, Old)
class Meta(type):
    __name__ = property(lambda self: self.absent)
class New(object):
    __metaclass__ = Meta
    def f(self): pass
    __getattr__ = None
t(New.f, 1), t(vars(New)['f'].__get__(None, Bad), New())
class Get(object):
    def __get__(self, *a): return 1
    def __repr__(self): return 'Get()'
New.g = Get()
del Get.__get__
t(getattr, New, 'g'), t(getattr, type('S', (object,), {'__slots__': ()}), '__doc__')
t(type.__getattribute__, int, u'real'), t(setattr, New, type('S', (str,), {})('h'), 1)
t(type, 'S', (object,), {'__slots__': [u'a', u'\xe9']})
t(type('L', (list,), {'__len__': None})('a').__getslice__, -1, 1)
t(dir, type('C', (object,), {'__class__': Old()})())
t(cmp, (1).__cmp__, (1).__cmp__), t((1).__coerce__, 'a'), t([].__iadd__, 1), t(set().__rsub__, 1)
b = bytearray('ab')
t(b.__setitem__, slice(0, 1), bytearray('c')), t(b.__setitem__, slice(0, 1), b), t(b.__iadd__, u'a')
a = array.array('c', 'abcd')
view = buffer(a, 2)
del a[:]
t(view.__getitem__, 0), t(view.__add__, 'a'), t(cmp, view, buffer('a')), t(str, view)
pairs = itertools.tee(iter(lambda: next(pairs[1]), 1))
t(next, pairs[0])
t(compile, 'f(a=1, a=2, b="\\x"), "c"', 's', 'exec'), t(compile, '1 = 2; "a"; u"b"', 's', 'exec')
t(compile, 'from __future__ import absent\nfrom __future__ import braces', 's', 'exec')
