# What is swept: for each group, the objects whose attributes are called, and the values that it adds to the pool.
import collections
import exceptions

from values import parse

FORMATS = r''' '>+08,.2f' ; '*^#7x' ; u'=5' ; '.3' ; 'c' ; 'n' ; '%' '''
CODECS = r''' 'utf-8' ; 'utf-16' ; 'ascii' ; 'hex' ; 'replace' ; 'ignore' '''
TEXT = r''' ' ' ; 'b' ; u'b' ; 7 ; 'ab' * 128 ; {97: None, 98: u'xy', 32: 65} ; ['x', 'y'] ; ''' + CODECS
MOMENTS = '''
    datetime.date(2000, 2, 29) ; datetime.datetime(1, 1, 1) ; datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone())
    datetime.time(1, 2) ; datetime.time(1, 2, 3, 4, Zone()) ; datetime.timedelta(-1, 2, 3) ; datetime.timedelta.max
    Zone() ; Zone(None) ; Zone('z') ; 12 ; 31 ; 9999 ; '%Y %j %f %z %Z %%'
'''
BINARY = r''' 'YWI=\n' ; '6162' ; '"86( \n' ; 'a=\r\n=41_' ; 'a\x90\x03' ; 'aaaaa \t\n.\n' ; 'B@)!:' '''
ENCODED = r'''
    '\xff\xfea\0' ; '\xe2\x82' ; '\\u12\\x\\N{DASH}' ; '+AGE-+' ; u'\u20ac\udc00' ; {97: u'b', 233: 1, 255: None}
    u'abc' * 90 ; 'xmlcharrefreplace' ; 'backslashreplace' ; 'strict' ;
'''.rstrip(' \n') + CODECS
PACKED = r''' '<bH' ; 'i' ; '>Q' ; '2s' ; '3p' ; 'f' ; '!d?' ; 'cP' ; '0l' ; 'abcd' ; bytearray(8) '''
REALS = '0.5 ; -0.5 ; -1.0 ; 1e-20 ; 20.5 ; 171.7 ; -170.5 ; 710.0 ; [1e100, 1.0, -1e100] ; [inf, -inf]'
COMPLEX = '1j ; -1 - 0j ; complex(inf, nan) ; complex(-0.0, -inf) ; complex(nan, 0) ; 1e308 + 1e308j ; 1e-310j ; 710'
STREAM = r''' 2 ; '\n' ; u'x\r\ny' ; ['a', 'b'] ; [u'a'] ; bytearray(3) '''

# (name, objects, values)
TYPES = [
    ('object', 'object() ; New() ; None ; Ellipsis ; NotImplemented', "2 ; '__class__' ; '__dict__'"),
    ('instance', 'Old() ; OldNumber() ; OldLiar()', "'__class__' ; '__dict__'"),
    ('int', '0 ; 7 ; -maxint - 1 ; True ; IntChild(3)', "'0x1f' ; 16 ; " + FORMATS),
    ('long', '0L ; -7L ; 2 ** 64 ; LongChild(3)', "'017L' ; 36 ; " + FORMATS),
    ('float', '-0.0 ; 2.5 ; -1e300 ; inf ; nan ; FloatChild(3)', "'0x1.8p1' ; 'double' ; '1e5' ; " + FORMATS),
    ('complex', '0j ; 3 - 4j ; complex(inf, nan) ; ComplexChild(1j)', "'(1+j)' ; " + FORMATS),
    ('str', r"'' ; ' aB\tab\n\xe9' ; '%s %c' ; '%*.*d' ; '%(a)x' ; '{}{!r:{}}' ; '{0[0]}{a}' ; StrChild('ab')", TEXT),
    ('unicode', r"u'' ; u' aB\tab\n\xe9' ; u'%s %c' ; u'%#.*g' ; u'{0.real:{1}}' ; UnicodeChild('ab')", TEXT),
    ('bytearray', r"bytearray() ; bytearray(' aB\tab\n\xe9') ; BytearrayChild('ab')", "'61 62' ; " + TEXT),
    ('buffer', "buffer('') ; buffer('abcd', 1) ; buffer(bytearray('abc'), 0, 2)", ''),
    ('memoryview', "memoryview('abc') ; memoryview(bytearray('abc'))", ''),
    ('tuple', "() ; (1, 'a', 1.5, 1) ; TupleChild([1])", ''),
    ('list', "[] ; [3, 'a', 1.5, 1] ; ListChild([1])", 'cmp ; operator.neg'),
    ('dict', "{} ; {'a': 1, 1: [], (): 3} ; DictChild(a=1)", ''),
    ('views', "{'a': 1, 1: 2}.viewkeys() ; {'a': 1}.viewitems() ; {1: []}.viewitems() ; {1: 2}.viewvalues()",
     '{1: 2}.viewkeys()'),
    ('set', "set() ; {1, 'a', 3, frozenset([1, 2])} ; SetChild([1])", ''),
    ('frozenset', "frozenset() ; frozenset([1, 'a', 3]) ; FrozensetChild([1])", ''),
    ('slice', 'slice(None) ; slice(-9, 2 ** 64, -1) ; slice(1, 2, 0) ; slice(1.5, Index())', ''),
    ('xrange', 'xrange(0) ; xrange(9, 0, -2) ; xrange(-maxint, maxint, maxint)', ''),
    ('iterators', '''
        iter([1, 2]) ; iter((1, 2)) ; iter('ab') ; iter(xrange(2)) ; iter({1: 2}) ; {1: 2}.itervalues()
        {1: 2}.iteritems() ; iter({1}) ; iter(bytearray('ab')) ; iter(function, ()) ; reversed([1, 2])
        reversed('ab') ; enumerate('ab', maxint) ; '{a}b'._formatter_parser()
        u'a.b'._formatter_field_name_split()[1]''', ''),
    ('generator', 'generator() ; started(generator()) ; closed(generator())', 'KeyError ; KeyError(1) ; traceback()'),
    ('function', 'closure(1) ; lambda a, (b, c)=(1, 2), *d: (a, b, d)',
     'function.func_code ; closure(1).func_code ; closure(1).func_closure'),
    ('method', 'Sequence().__getitem__ ; Sequence.__getitem__ ; len ; [].append ; (1).__add__', 'Sequence() ; New'),
    ('descriptors', '''
        list.append ; int.__add__ ; vars(dict)['fromkeys'] ; vars(complex)['real'] ; vars(int)['real']
        property() ; property(function, function, function, 'doc') ; staticmethod(function) ; classmethod(function)
        super(IntChild, IntChild(1)) ; super(IntChild)''', 'IntChild ; IntChild(1) ; dict ; 1j'),
    ('type', "type('T', (object,), {'a': 1}) ; type('T', (int,), {'__slots__': ()}) ; type(Old)('T', (), {'a': 1})",
     "(object,) ; (int, str) ; (Old,) ; {'__slots__': 'a'} ; '__name__' ; '__bases__'"),
    ('dictproxy', 'vars(Mapping)', ''),
    ('module', "type(sys)('m', 'doc')", ''),
    ('code', 'closure(1).func_code ; closure(1).func_closure[0] ; generator().gi_frame', ''),
    ('structseq', 'sys.float_info ; sys.version_info', 'range(11)'),
    ('file', "opened('rU') ; opened('r+b') ; opened('a') ; closed(opened('r'))", STREAM),
    ('exceptions', ' ; '.join('%s(1)' % name for name in dir(exceptions) if name[0] != '_' and 'Unicode' not in name),
     "('f', 1, 2, 't')"),
    ('errors', r'''
        BaseException() ; KeyError('a', u'\xe9') ; IOError(2, 'a', 'b') ; SyntaxError('m', ('f', 1, 2, 't'))
        UnicodeError(u'\xe9') ; UnicodeWarning() ; UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r')
        UnicodeDecodeError('a', 'bc', 0, 2, 'r') ; UnicodeTranslateError(u'a', 0, 1, 'r')''', ''),
    ('deque', "_collections.deque() ; _collections.deque([1, 'a', 3], 3)", '_collections.deque([1])'),
    ('defaultdict', '_collections.defaultdict() ; _collections.defaultdict(list, a=1)', ''),
    ('partial', '_functools.partial(function, 1) ; _functools.partial(dict, a=1)', '(len, (), None, None)'),
    ('getters', '''
        operator.itemgetter(0, -1) ; operator.attrgetter('real.imag') ; operator.methodcaller('count', 1)''', ''),
    ('Struct', "_struct.Struct('<bH') ; _struct.Struct('2s')", PACKED),
    ('Random', 'seeded()', 'seeded().getstate()'),
    ('arrays', '''
        array.array('i', [3, 1, 2]) ; array.array('c', 'ab') ; array.array('u', u'ab') ; array.array('B')
        array.array('f', [1.5]) ; array.array('L', [1])''', "'h' ; 'u' ; 'abcd' ; array.array('i', [1])"),
    ('StringIO', r'''
        cStringIO.StringIO('ab\ncd') ; written(cStringIO.StringIO(), 'ab\ncd') ; closed(cStringIO.StringIO())
        closed(cStringIO.StringIO('a'))''', STREAM),
    ('streams', r'''
        _io.BytesIO('ab\ncd') ; closed(_io.BytesIO()) ; _io.StringIO(u'ab\r\ncd', None) ; closed(_io.StringIO())
        _io.IncrementalNewlineDecoder(None, True)''', STREAM + r"; ('a', 0, None) ; (u'a', u'\n', 0, {})"),
    ('layers', r'''
        _io.BufferedReader(_io.BytesIO('ab\ncd'), 2) ; _io.BufferedWriter(_io.BytesIO(), 2)
        _io.BufferedRandom(_io.BytesIO('ab\ncd')) ; _io.TextIOWrapper(_io.BytesIO('ab\r\ncd'), 'utf-8')
        _io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()) ; closed(_io.BufferedRandom(_io.BytesIO()))
        closed(_io.TextIOWrapper(_io.BytesIO(), 'ascii'))''', STREAM + "; _io.BytesIO('a') ; 'ascii'"),
    ('moments', MOMENTS.split('Zone() ; Zone(None)')[0] + 'datetime.tzinfo()', MOMENTS),
    ('references', '''
        _weakref.ref(function) ; _weakref.ref(New()) ; proxy(ListChild([3, 1])) ; proxy(closure(1))''', ''),
    ('hashes', "_md5.new('a') ; _sha.new() ; _sha256.sha224('a') ; _sha512.sha384('a')", ''),
    ('tools', '''
        itertools.chain('a', 'b') ; itertools.count(maxint - 1) ; itertools.count(0.5, 2) ; itertools.repeat(1, 2)
        itertools.tee('ab')[0] ; itertools.groupby('aab') ; itertools.product('ab', 'c')''', ''),
    ('ucd', 'unicodedata.ucd_3_2_0', r"'NFKC' ; u'\u0221' ; u'\xbd'"),
]

# (name, values)
MODULES = [
    ('__builtin__', "'1 + 1' ; 'eval' ; 'real' ; int ; (object,) ; 'file' ; 'r' ; cmp ; 16"),
    ('math', REALS),
    ('cmath', REALS + ' ; ' + COMPLEX),
    ('operator', "'a.b' ; 'real'"),
    ('itertools', "2 ; 'abb' ; [(1, 2), (3,)] ; bool"),
    ('_functools', 'operator.add'),
    ('_collections', 'list'),
    ('_struct', PACKED),
    ('_heapq', '[1, 5, 2, 7] ; [1, Raiser(), 2]'),
    ('_bisect', '[1, 1, 3, 5] ; (1, 3)'),
    ('_random', ''),
    ('array', "'c' ; 'u' ; 'b' ; 'H' ; 'l' ; 'L' ; 'd' ; u'i'"),
    ('binascii', BINARY),
    ('cStringIO', ''),
    ('unicodedata', r''' 'NFC' ; 'NFKD' ; 'DIGIT ONE' ; 'hangul syllable gag' ; u'\xbd' ; u'\u0663' ; u'\uac01' '''),
    ('datetime', MOMENTS),
    ('_codecs', ENCODED),
    ('_weakref', 'New()'),
    ('marshal', r''' 'i\1\0\0\0' ; '[\1\0\0\0N' ; 'l\1\0\0\0\0\0' ; 2 ; opened('r+b') '''),
    ('_md5', ''),
    ('_sha', ''),
    ('_sha256', ''),
    ('_sha512', ''),
]

GROUPS = collections.OrderedDict(
    [(name, (parse(objects), parse(values))) for name, objects, values in TYPES] +
    [(name, (['__import__(%r)' % name], parse(values))) for name, values in MODULES])
