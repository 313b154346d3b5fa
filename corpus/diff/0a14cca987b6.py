"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
dict2 = dict.fromkeys(range(26), 2.5)
class Class3(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        for int5 in range(1):
            print 101
            try:
                dict2[u'a'] = Mortal1(6)
                print repr(int5)
                observe((type('Class', (), {})).__eq__(type('Class', (list,), {'__slots__': 'a'})))
            finally:
                break
                return u'\u2028'
        return dict2
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 179
        return u'aHello World'
manager4 = Class3()
int6 = 0b101
try:
    print '{0[0]}{1.real}'.format(['Eggsaaa'], 6j)
except Exception as error:
    print 'raised', repr(error)
try:
    for int7 in range(2):
        print 193
except Exception as error:
    print 'raised', repr(error)
try:
    with manager4 as any8:
        print 163
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise IOError(Mortal1(5))
    finally:
        with manager4 as any9:
            print repr((lambda (a, b), c=0: (c, b, a))([any9, any9]))
            print ({'spam\x80', (-2 + 0.5j)} <= {1, 2, 3})
        1 / 0
    observe(dict2.get(int6), dict2)
    print repr(-7869)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray([128, 9])).rindex('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    int10 = cmp(manager4, (~4294967295))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'12')
    observe(ValueError())
    import sys
    def temp11():
        print 'first'
        print 0
        for item in 'ab':
            print item
        print 'last'
    def temp12(frame, event, argument, lines=[]):
        if frame.f_code is temp11.func_code:
            lines.append(event)
            if len(lines) == 2 + 0:
                frame.f_lineno += 1
            return temp12
    sys.settrace(temp12)
    try:
        temp11()
    finally:
        sys.settrace(None)
    observe(int6.__neg__(), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict2.__eq__(dict2), dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict2.popitem(), dict2)
    print repr(1e16)
    print repr({1, 2, 3})
    observe((xrange(9223372036854775805, 9223372036854775807)).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    observe((0.1).__getnewargs__())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder13():
        observe((u'ab').isdecimal())
        yield 257
        yield 96130728
        yield int6
        temp14 = manager4
        temp14 *= 4
        print repr(temp14)
    print repr(list(yielder13()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            raise RuntimeError
            def varied15(a, b=0, *tuple16, **dict17):
                print 147
                observe(dict2.viewitems(), dict2)
                return a, b, tuple16, sorted(dict17.items())
            print repr(varied15(Mortal1(5), 9.5, manager4, set({0: 'x', 8: 'y'})))
            raise IndexError
        except Exception:
            print repr(dict2)
    finally:
        print 124
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, dict2, dict2))
except Exception as error:
    print 'raised', repr(error)
