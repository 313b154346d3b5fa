"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {u'a': 1, u'\u20ac': [], u'a': 1, 16: 2, -7461: 3, -2: 4}
class Class2(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __call__(self, *tuple3, **dict4):
        dict4.update({(): '\0', 1073741823: [], '\xc3\xa9': 1, 16: 2, 8: 3, (): 4})
        return tuple3, sorted(dict4)
caller5 = Class2()
str6 = 'ab'
class Class7:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 2
        return self
    def next(self):
        print 'in', 196
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return caller5
    pass
walker8 = Class7().__iter__()
class Old9:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        dict1[-2] = str6
    def __trunc__(self):
        pass
        return 1
    __int__ = __long__ = __index__ = lambda self: 1
instance10 = Old9()
import _collections
defaultdict11 = _collections.defaultdict(None, {0: 'x', 8: 'y'})
try:
    observe(bin(8))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.iteritems(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(2 ** 53 + 1L): getattr(type(value), name).__get__(value)})().__rlshift__(0L))
    print ([5, 9, 4, -7957], [any12 for any12 in [7, 1, 5, 65535]])
    observe(instance10.__and__(instance10), instance10)
    for int13, any14 in enumerate(dict1):
        if int13 > 4: break
        print repr(any14)
        print 99296259
        break
except Exception as error:
    print 'raised', repr(error)
try:
    temp15 = {'a': (int('+401') - 9)}
    exec '# coding: latin-1\nb = u"\\xe9"' in temp15
    print repr(temp15.get('b')), len(temp15)
except Exception as error:
    print 'raised', repr(error)
try:
    dict1['\\'] = {(): True, -6: [], 0: 1, 8L: 2, 256: 3, 0: 4}
    print repr(dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter((set() & set())): getattr(type(value), name).__get__(value)})().next())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({16: 'a b  c', 'a b  c': walker8})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1073741823)
    def unary16(value, list17=[]):
        "It remembers."
        list17.append(len(list17))
        def nullary18():
            return value, list17[-2:], dict1
        return nullary18()
    print repr(unary16(9223372036854775808))
    print repr(caller5)
    observe(chr(98))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(len([[temp19 for temp19 in range(2)] for any20 in walker8 if False or '' if temp19]), 1, -4294967296))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((dict1).items())
except Exception as error:
    print 'raised', repr(error)
try:
    int21 = 2147483648
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': caller5('')}))).__cmp__(vars(type('Class', (), {'a': 1}))))
    dict1.clear()
    print repr(str6)
except Exception as error:
    print 'raised', repr(error)
try:
    if set(['', (), -2, 18446744073709551615, 'a', 'a']):
        print repr(str6)
    else:
        print repr('a1_aaa')
        dict1[(int(False) * 9.0)] = (long(u'\u06637') in iter('*'))
        print repr(True)
    observe(BytesWarning(set([0, 8, 16]), (str6).index(str6, 1, None)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.__rmod__(' '), str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(None, dict1))
    observe(_collections.defaultdict(None, dict({True: '\0', 'a b  c': ''}, a=-7496)))
    observe(_collections.defaultdict(list, dict1))
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str6, dict1, dict1))
except Exception as error:
    print 'raised', repr(error)
