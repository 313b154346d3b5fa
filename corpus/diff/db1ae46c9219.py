"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = '\t\n'
import gc
unicode2 = u'\ufeff\u01c5'
import _sre
SRE_Pattern3 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match4 = SRE_Pattern3.search('xab ' + ' ab,a a ')
str5 = '{}'
def unary6(value, list7=[]):
    "It remembers."
    list7.append(len(list7))
    def nullary8():
        return value, list7[-2:], str1[0L:-2:3]
    return nullary8()
class Class9(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __index__(self):
        pass
        return 5
    __int__ = __float__ = __index__
indexer10 = Class9()
try:
    observe(gc.get_threshold())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SRE_Match4).endpos)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(None)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:\x201n}{{}}'.format(0.0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((long((~017))).bit_length())
except Exception as error:
    print 'raised', repr(error)
unicode11 = u'aaa'
try:
    print list((int12 for int12 in (1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 'X', 'b': 1, 1: '\r\n'})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('\0'.join(str1)).lstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        str13 = '''X'''
        {}[(1, 'a')]
    except Exception:
        observe((staticmethod(len)).__get__(1, int))
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    print format(-7.95, '.0%')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        str14 = str5
        int15 = 90547278
    finally:
        for int16, any17 in enumerate([(any18, int19) for any18 in iter('ab') for int19 in range(1)]):
            if int16 > 4: break
            print repr(any17)
            continue
        try:
            print repr(str5)
            observe(pow(9.8, 0))
        except StandardError as error:
            print 'raised', repr(error)
        else:
            print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((017 + 3)))
            raise IndexError(u'ab')
        finally:
            print repr(unicode11)
    observe(hex(11340100000000000050353))
    observe(gc.get_debug())
    print repr(len(set([1, 2, 3])))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Pattern3.split('*', maxsplit=-1, source=zip(dict({-2: True, u'': 1}, a=bytearray(b'ab')), (1, 2))), SRE_Pattern3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, str1, str1))
except Exception as error:
    print 'raised', repr(error)
