"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
list1 = ['', ' b,ab \r\n ']
import gc
set2 = set(range(17))
class Class3(long):
    tag = ' ab,12 b '
    __slots__ = ()
    def __format__(self, *rest):
        print 'in', 195
        return '''a1_'''
long4 = Class3(-18L)
try:
    for int5 in range(True):
        print repr(int5)
        observe(gc.collect(3) * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder6():
        try:
            for int7, any8 in enumerate(list1):
                if int7 > 4: break
                print repr(any8)
                observe(gc.get_threshold())
                yield any8
            print 'at', 9
        finally:
            for int9 in range(0):
                observe(round(int9, -1))
                yield long4
            try:
                print repr(set2)
                print 18446744073709551616
                [][-1]
            except Exception:
                print repr(list1)
        yield ''
        iterator10 = iter(u'\xa0Hello World')
        print repr(list1)
    print repr(list(yielder6()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.__getitem__(1), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.__iadd__(iter(list([3, 1, 2]))), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*(((-1073741823) & 98395461), ({1, 2, 3}).difference([0, 8, 16])), **dict(k={'bb': None, 1L: ()[0]})))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(sum(((cmp((), (1, 2)) / -1), 9007199254740993, ((-2147483648 % 256) << 6))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int((long4 is not None))).__getnewargs__())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder11():
        for int12 in range(3):
            try:
                print repr((yield int12))
                print repr('ab'.decode('utf-8', 'ignore'))
                print repr((yield reduce((lambda a, b: cmp(repr(a), repr(b))), u'ab', True)))
            finally:
                print float((int12 ^ int12))
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.stdin.write('a'), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied13(a, b='\x20spam', *tuple14, **dict15):
        print 152
        dict16 = dict15
        return a, b, tuple14, sorted(dict15.items())
    print repr(varied13('aaa\t', int(u'42'), 'ab', sorted(tuple(xrange(3)))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((() + divmod((0.5 - 2), 256))).__eq__(''.partition('b')))
except Exception as error:
    print 'raised', repr(error)
class Class17(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 116
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        list1.extend(range(9))
        return [4294967296, 90712680, 6][key] if isinstance(key, (int, long)) else (1, '\xe9')
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 191
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        list1.append(list1)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
container18 = Class17()
try:
    print repr((256, set2, u'Hello World\xbd'))
except Exception as error:
    print 'raised', repr(error)
