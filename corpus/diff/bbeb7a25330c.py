"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = ['b', ' a1_,ab a1_ ']
import _csv
str2 = '\n\x0b\x1c'
import _collections
deque3 = _collections.deque(['ab', ','])
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset([0, 8, 16]))
    observe(str2.rindex('*', -1, 1), str2)
    observe(observe.__name__)
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(0, c=(), *(1, 2)[:]))
    for int4 in range(2):
        print 161
    print '{0:0,d}'.format(int('1.0'))
    print repr({str(int5): int5 for int5 in bytearray(b'ab') if int5}.keys())
except Exception as error:
    print 'raised', repr(error)
try:
    iterator6 = iter(str2)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%u %g' % (str2[-1], ({1, 0}).copy()))
except Exception as error:
    print 'raised', repr(error)
try:
    int7 = cmp(11676700000000000023867, (repr(str2), (-9223372036854775807 & 1073741823)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((compile('b = a', 'text', 'exec')).__eq__(compile('global g\ng = b = a', 'text', 'exec')))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%.4u' % 257)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.sort((lambda a, b: cmp(b, a)), repr), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), {}.iteritems()))
except Exception as error:
    print 'raised', repr(error)
class Mortal8(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
set9 = set([(1, 'a'), 16, 'ab'])
try:
    print repr((set9, deque3, 0))
except Exception as error:
    print 'raised', repr(error)
