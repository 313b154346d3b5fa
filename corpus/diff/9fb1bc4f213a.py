"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
float1 = 4.8
list2 = [9223372036854775808, (), '']
class Mortal3(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
import future_builtins
try:
    observe(staticmethod((lambda any4: (any4, "ab" 'a1_'[:]))))
except Exception as error:
    print 'raised', repr(error)
try:
    for int5, any6 in enumerate(list2):
        if int5 > 4: break
        print repr(any6)
        str7 = ''
        for int8, any9 in enumerate(list2):
            if int8 > 4: break
            print repr(any9)
            observe((type('Class', (object,), {'a': any9})).__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    import gc
    class Temp10:
        pass
    temp11 = Temp10()
    weakref12 = _weakref.ref(temp11, lambda reference: observe('collected'))
    temp11.link = (temp11, temp11.__dict__, [temp11], lambda a=temp11: a, (a for a in [temp11]))[4]
    temp11.other = [3, 1, 2]
    del temp11
    gc.collect()
    print weakref12()
except Exception as error:
    print 'raised', repr(error)
try:
    for int13 in range(5):
        try:
            print 'at', 4
            break
        finally:
            try:
                [any14, (any15, any16)] = [478, 8, 4, 466], [float1, (float('-inf'), 469)]
                any14, any15, any16 = any16, any14, any15
                any14, any15 = any15, any14
                print repr((any14, any15, any16))
            except Exception as error:
                print 'raised', repr(error)
            else:
                iterator17 = iter((('' + '\n')).lstrip(' ')[:])
                observe(({-7875: 15, (): 0x7f}).has_key('\n'))
            finally:
                print 153
except Exception as error:
    print 'raised', repr(error)
try:
    observe(future_builtins.oct(4))
except Exception as error:
    print 'raised', repr(error)
try:
    print format('*'.join(['a', 'b']), '.9s')
    observe(_ast.IsNot(257))
    observe((bytearray(b'ab')).remove(9))
    import sys
    record18 = sys.float_info
    observe(hash(record18))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:n}{{}}'.format(2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp19 = _json.make_encoder(None, lambda value: [type(value).__name__, value][:7], _json.encode_basestring_ascii, None, ':', ',', 0, 1 % 2, 5)
    print repr(temp19([dict({'a': 017, 'b': u'\U0001d7d8', 1: ()}, a={hashable20 for hashable20 in [0, 8, 16]}), {96163322: (u'{}{:>4}'.format({0: 'x', 8: 'y'}, u'') or 0), 'a': 4294967295}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list2, (-3 ** 99), list2))
except Exception as error:
    print 'raised', repr(error)
