# What scenarios are made of: classes that call back, values, and the statements that no method call reaches.
#
# A method calls back through hook(), whose arguments are the ways in which it may return, the harmless one first.
# In a template, $ and a letter is a value of that sort in VALUES, $v is any value, and $= is the last one made again.

IS_PY27 = sys.argv[4] == 'py27'


def methods(names, parameters, results):
    return ['%s(self%s): return hook(%s)' % (name, parameters, results) for name in names.split()]


def special(names):
    return ' '.join(['__%s__' % name for name in names.split()])


HOLDS = ['__init__(self, value): self.value = value']
HASH = methods('__hash__', '', '1')
COMPARE = (methods(special('eq lt le'), ', other', 'False, True, NotImplemented') +
           methods(special('ne gt ge'), ', other', 'True, False, NotImplemented'))
NUMBER = (methods(special('index int trunc'), '', '1, 100') + methods('__long__', '', '1L') +
          methods('__float__', '', '1.0') + methods('__complex__', '', '1j') +
          methods('__nonzero__', '', 'True, False'))
TEXT = (methods(special('repr str'), '', "'a', u'a'") + methods('__unicode__', '', "u'a'") +
        methods('__format__', ', spec', "'a'"))
ARITHMETIC = methods(special('add radd iadd sub rsub mul rmul imul div mod rmod divmod pow rpow or ror and'),
                     ', *other',
                     'self, NotImplemented')
FINALISER = methods('__del__', '', 'None')
MISSING = ['__getattr__(self, name): return hook(None).missing']

# NAME: (base, methods)
CLASSES = {
    'Any': ('object', COMPARE + HASH + NUMBER + TEXT + ARITHMETIC +
            methods('__call__', ', *args, **keywords', "'a', None") +
            methods('__reduce__', '', '(list, ())')),
    'Equal': ('object', methods('__eq__', ', other', 'True, False, NotImplemented') + HASH),
    'Ordered': ('object', methods('__cmp__', ', other', '0, 1, NotImplemented') + HASH),
    'Classic': ('', methods('__cmp__', ', other', '1, 0, NotImplemented') +
                methods('__coerce__', ', other', 'None, (1, 1)') +
                HASH + NUMBER + TEXT + methods('__getinitargs__', '', '()') + methods('__getstate__', '', '{}')),
    'Lacking': ('', MISSING),
    'Absent': ('object', MISSING),
    'Mortal': ('object', FINALISER),
    'Items': ('object', HOLDS + methods('__len__', '', 'len(self.value), 0, 100') +
              ['__getitem__(self, key): return hook(self.value)[key]'] +
              methods(special('setitem delitem'), ', *args', 'None') + methods('__contains__', ', key', 'False, True') +
              methods('keys', '', 'self.value.keys()') + methods('items', '', 'self.value.items()')),
    'Stream': ('object', HOLDS + methods('__iter__', '', 'self') + methods('__length_hint__', '', '2, 0') +
               ['next(self): return hook(self.value, iter([])).next()']),
    'Sized': ('object', HOLDS + methods('__len__', '', 'self.value') + methods('__iter__', '', 'iter([1, 2])')),
    'Returns': ('object', HOLDS + methods('__call__', ', *args, **keywords', 'self.value, None')),
    'Duck': ('object', HOLDS + methods('__getattr__', ', name', 'self.method') +
             methods('method', ', *args', 'self.value, None')),
    'Fields': ('object', HOLDS + methods('__getattr__', ', name', 'self.value')),
    'Getter': ('object', methods('__get__', ', *args', 'len')),
    'Descriptor': ('object', methods('__get__', ', *args', 'len') + methods(special('set delete'), ', *args', 'None')),
    'Stateful': ('object', ['__init__(self, value=0): self.value = value'] + methods('__getstate__', '', 'self.value') +
                 methods('__setstate__', ', state', 'None') + methods('__getnewargs__', '', '()')),
    'Reducible': ('object', HOLDS + methods('__reduce__', '', '(list, (), None, iter(self.value))')),
    'Manager': ('object', methods('__enter__', '', 'self') + methods('__exit__', ', *args', 'True, False')),
    'File': ('object', methods('write writelines flush close', ', *args', 'None') +
             methods('read readline', ', *args', "'.', '', 'I1\\n'") + methods('__setattr__', ', *args', 'None') +
             MISSING),
    'Raw': ('_io._RawIOBase', methods('readable writable seekable', '', 'True') +
            methods('write', ', data', 'len(data), 1, None') + methods('seek tell truncate', ', *args', '0') +
            methods('flush close', '', 'None') + ['__init__(self): self.data = _io.BytesIO("a\\nb\\n")',
                                                  'readinto(self, data): return hook(self.data).readinto(data)']),
    # In a target py27 has no library, so this stands in for the package encodings and for a codec.
    'Codec': ('tuple', ["name(self): return (sys.modules.update(encodings=self) or "
                        "_codecs.register(lambda name: sys.modules['encodings']) or str(id(self)))",
                        'incrementalencoder(self, errors): return self',
                        'incrementaldecoder(self, errors): return self'] +
              methods('encode', ', text', 'str(text)') + methods('decode', ', data, final=0', 'unicode(data)') +
              methods('getstate', '', "('', 0)") + methods('setstate reset', ', *args', 'None')),
    'Zone': ('datetime.tzinfo', methods('utcoffset dst', ', time', 'datetime.timedelta(0), None') +
             methods('tzname', ', time', "'a'")),
    'Text': ('str', COMPARE + methods('__hash__', '', 'str.__hash__(self)') + TEXT + methods('__len__', '', '1') +
             methods('replace encode decode', ', *args', "'a'")),
    'Key': ('str', methods('__eq__', ', other', 'True, False') + methods('__hash__', '', 'str.__hash__(self)')),
    'Wide': ('unicode', COMPARE + methods('__hash__', '', 'unicode.__hash__(self)') + TEXT),
    'Int': ('int', COMPARE + HASH + NUMBER + TEXT + ARITHMETIC),
    'Long': ('long', NUMBER + TEXT + ARITHMETIC),
    'Float': ('float', COMPARE + NUMBER + TEXT),
    'List': ('list', methods('__iter__', '', 'list.__iter__(self)') + methods('__len__', '', 'list.__len__(self)') +
             ['__getitem__(self, key): return hook(list.__getitem__)(self, key)'] + FINALISER),
    'Dict': ('dict', methods('__missing__', ', key', '1') + methods('__iter__', '', 'dict.__iter__(self)') +
             ['%s(self, *args): return hook(dict.%s)(self, *args)' % (name, name)
              for name in 'keys items iteritems __getitem__ __setitem__'.split()]),
    'Error': ('Exception', methods('__init__', ', *args', 'None') + TEXT + FINALISER),
    # It is put before a native type, among the bases of a subclass.
    'Mixin': ('object', ['%s(self, *args): return hook(super(Mixin, self).%s)(*args)' % (name, name)
                         for name in special('getattribute setattr').split()] +
              ['__new__(cls, *args, **keywords): return hook(super(Mixin, cls).__new__)(cls, *args, **keywords)']),
    'Meta': ('type', methods('mro', '', 'type.mro(self)') + COMPARE + HASH + methods('__repr__', '', "'a'") + MISSING +
             methods(special('instancecheck subclasscheck'), ', other', 'False, True')),
}

SMALL_NUMBERS = ['0', '1', '2', '-1', '100']
# A call makes a string that no code object holds.
VALUES = {
    'n': SMALL_NUMBERS * 3 + ['Any()', 'Any()', 'Int(1)', 'Long(1)', 'Float(1)', 'Classic()', '1.5', '1L', 'True'],
    'i': SMALL_NUMBERS,
    's': ["'%s'.lower()" % text for text in ['ab', 'iii', 'i', 'utf-8', '%s%r%d', '%(a)s%(b)s', '{0}{1!r}{0.a}{0[0]}',
                                             '<a b="c">d<e/></a>', '[{"a": 1.5}, 2]', ':memory:', 'select ?, ?']] +
         ["'a'", "'a'", "u'a%s\\u20ac%r'.lower()", "u'a'", "'\\xff'", "Text('a')", "Key('a')", "Wide(u'a')",
          "'%%%ds' % $i", "'%%.%df' % $i", "'{0:%d}' % $i", "'%ds' % $i"],
    'b': ["bytearray('abcd' * 9)", "bytearray('abcd' * 9)", "array.array('i', range(9))", "array.array('c', 'abcd')",
          "buffer(bytearray('abcd' * 9))", "memoryview(bytearray('abcd' * 9))"],
    'q': ["'abcd'", "u'abcd'", '[1, 2, 3, 4]', '(1, 2, 3, 4)', "bytearray('abcd')", "array.array('c', 'abcd')",
          "buffer('abcd')"],
    'k': ['Any()', 'Any()', 'Equal()', 'Ordered()', 'Classic()', 'Mortal()', "Key('a')", "Text('a')", 'Int(1)', "'a'",
          '1'],
    'e': ['$k'] * 8 + ['[$k, $=]', '[$k, [$k]]', '($k, $k)', '{$k: [$k]}', '$n', '$s', '$o', '$c'],
    'l': ['[$e, $=]', '[$e, $=, $=]', '[$e, $e]', '[$e]', '[[$k, [1]], [$k, [1]]]'],
    'd': ['{$k: $e}', '{$k: $e, $k: $e}', "{'a': $e, 'b': $=}", "{Key('a'): $e}", '{1: $e}', '{}'],
    'c': ['$l'] * 5 + ['$d'] * 4 + ['($e, $=)', '($e,)', '()', 'set([$k, $=])', 'set([$k])', 'frozenset([$k, $=])',
                                    '_collections.deque($l)', 'iter($l)', 'List($l)', 'Dict($d)', 'Items($l)',
                                    'Items($d)',
                                    'Stream(iter($l))', 'Stream(iter($l))', 'Sized($i)', '(item for item in $c)'],
    'f': ['Returns($v)', 'Returns($k)', 'Returns($s)', 'Any()', 'Any()', 'None', 'list',
          '(lambda a=$e, *args, **keywords: a)'],
    'o': ['None', 'Duck($v)', 'Duck($s)', 'Fields($v)', 'File()', 'Raw()', 'Zone()', 'Absent()', 'Lacking()',
          'Descriptor()',
          'Getter()', 'Stateful($v)', 'Reducible($l)', 'Manager()', 'Error()', 'slice($n, $n)', 'slice($n, $n, $n)',
          '$t', '$x'],
    # Classes, and their instances. To look a name up among Keys calls back.
    'N': ["{'a': $o}", "{Key('a'): $e}", "{Key('a'): $e, 'b': $e}", "{'a': $f}", "{'a': $e}",
          "{'a': property($f, $f, $f)}",
          "{'a': Getter()}", "{'a': Descriptor()}", "{Key('__getattr__'): $f}",
          "{'__getattr__': $f, '__setattr__': $f}",
          "{'__getattribute__': Getter(), '__getattr__': $f}",
          "{'__getattribute__': Absent.__dict__['__getattr__'], '__getattr__': $f}",
          "{'$m': $f}", "{'$m': Getter()}", "{Key('$m'): $f}", '{}'],
    'm': special('call init new del repr str hash eq cmp len iter getitem add radd nonzero contains get set dir class bases '
                 'slots module dict metaclass reduce enter exit coerce index').split(),
    't': ["type('T', (object,), $N)", "type('T', ($t,), $N)", "type(Classic)('T', (), $N)", "Meta('T', (object,), $N)",
          "type(Classic)('T', (type(Classic)('B', (), $N),), $N)", "type('T', (Exception,), $N)"],
    'x': ['$t()', '$t()', '@$x.__dict__.update($N)'],
}
ANY_VALUE = 'nnnsssbkkccccccffoo'

# Each node of their syntax trees is made to call back in turn, while the tree is compiled.
SOURCES = [
    'a; b', '[a, b]; (a, b); {a, b}; {a: b, c: d}', 'f(a, b, c=d, e=f)', 'a < b < c and d or e', 'a = b = c; del a, b',
    '@a\n@b\ndef f(a, b=1, c=2): a; b', '@a\nclass C(a, b): a; b', 'print a, b; import a, b; from a import b, c',
    'if a: a; b\nelse: a; b', 'for a in b: a; b\nelse: a; b', 'while a: a; b\nelse: a; b', 'with a: a; b',
    'try: a; b\nexcept a: a; b\nexcept b: b\nelse: a; b\nfinally: a; b', '[a for b in c if d if e for f in g]',
           'a[b:c, d]']

ABBREVIATIONS = {
    'SETTINGS': "$f, $f, None, ':'.lower(), ','.lower(), False, False, True",
    'FINDER': "type('Finder', (object,), {'find_module': $f, 'load_module': $f})()",
    'HANDLER': "_codecs.register_error('hook', Returns((u'a', $n)))",
    'PARSER': "p = pyexpat.ParserCreate('iso-8859-1')",
    'DOCUMENT': repr('<!DOCTYPE a [<!ELEMENT a (b)><!ENTITY e SYSTEM "f">]><a b="c">d&e;f<b/>ghi</a>'),
    '; ': '\n',
}


def spell_out(line):
    for short in sorted(ABBREVIATIONS):
        line = line.replace(short, ABBREVIATIONS[short])
    return line


# The last statement of each is the action. Those before it are set-up, in which no callback is armed.
STATEMENTS = map(spell_out, r'''
$v + $v
$c * $n
$q * $i
p = $q; p *= $i
$i + $i
$i - $i
$i * $i
$i // $i
$i % $i
-$i
$i << 2
$i >> $i
$i ** 3
$q[$i:$i:$i], $q[$i:$i]
sum([$i, $i], $i)
'%*.*f' % ($i, $i, 1.5)
$v % $v
$s % $c
$v == $v
$c == $=
$c < $=
cmp($c, $=)
$x + $x
$x < $x
p = Any(); q = type('U', (Any,), $N)(); p + q, p < q, p == q
pow($k, $k, $k)
$k in $c
$c[$v]
$c[$n:$n]
$c[$v] = $v
$c[$n:$n] = $c
$b[$n:$n:$n] = $v
$b[$n] = $n
del $c[$v]
p = $v; p += $v
p, q = $c
p = [$e for item in $c]
p = {$k: $e, $k: $e}
p = {key: value for key, value in $c}
p = {item for item in $c}
not $v
`$v`
with $o: pass
$x.a
$x.b
$t.a
$x.a = $e
$t.a = $e
del $x.a
del $t.a
$x()
$t()
len($x)
repr($x)
hash($x)
list($x)
dir($x)
getattr($x, $s)
setattr($x, $s, $e)
p = $x; super(p.__class__, p).a
$x.__class__ = $t
$x.__dict__ = $d
$t.__bases__ = ($t,)
$t.__name__ = $s
isinstance($v, $t)
isinstance($o, ($o, $o))
issubclass($o, $o)
issubclass(Fields(($o, $=)), Fields(()))
class C($o, $t): pass
type('C', ($t,), {'__slots__': $c})
type('C', (), $d)
$f(*$c)
$f(**$d)
$f(*$c, **$d)
(lambda a=$e, b=$e, **c: (a, b))(**$d)
p = lambda a=$e, b=$e: (a, b); p(**$d)
p = lambda a, b=$e, *c: (a, b); p(*$c)
p = lambda *a, **b: 0; p(b=1, **$d)
dict($c, **$d)
sorted($l, **{Key('key'): $f})
exec 'a' in $d
exec 'a = [a, b]' in {'b': 1}, $c
exec 'del a' in $d
exec 'def f(): return a\nf()' in $d
exec 'a' in {'__builtins__': $d}
exec 'class C: pass' in {'__metaclass__': $f, Key('__name__'): $e}
raise $v
raise $t, $v
raise Error, $c
try: raise Error(); except ($o, $t): pass
p = (item for item in $c); p.throw($o, $v)
p = Mortal(); q = _weakref.ref(p, $f); r = _weakref.ref(p, $f); del p
p = [$k]; q = _weakref.proxy(p[0]); q + q
p = [$k]; q = _weakref.proxy(p[0]); q == $k
p = [$k]; q = _weakref.proxy(p[0]); str(q)
p = [$x]; q = _weakref.proxy(p[0]); q.a
p = [Items($l)]; q = _weakref.proxy(p[0]); list(q)
p = [$k, $=]; q = map(_weakref.ref, p); q[0] == q[1]
p = [$k]; q = _weakref.ref(p[0]); hash(q)
p = [$k, $e]; p.append(p); q = _weakref.ref(p[0], $f); del p; gc.collect()
print $v, $v
print $c
print >>$o, $v, $v
sys.stdout = File(); print $v, $v
sys.stdout = Duck($v); print $v
sys.stdout = File(); print
sys.stdout = File(); getattr(__builtin__, 'print')($v, $v, sep=$s)
sys.stdout = File(); sys.displayhook($v)
sys.displayhook = $f; exec compile('1', '', 'single')
sys.stderr = File(); sys.excepthook(Error, $v, None)
sys.stderr = Duck($v); sys.excepthook(SyntaxError, SyntaxError($s, ($s, $n, $n, $s)), None)
sys.stderr = File(); p = [type('T', (object,), {'__del__': lambda self: 1 / 0})()]; del p[:]
sys.excepthook = $f; raise $v
sys.exitfunc = $f; sys.stderr = File(); raise SystemExit($v)
sys.stdin = File(); sys.stdout = File(); raw_input($v)
sys.stdin = Duck($s); sys.stdout = Duck($v); sys.stderr = File(); raw_input($v)
sys.stderr = File(); _warnings.warn($v)
sys.stderr = File(); _warnings.warn_explicit($s, UserWarning, $s, $n, $s, $d, $d)
_warnings.filters[:] = [($s, $o, $t, $o, $n), ('error'.lower(), None, Warning, None, 0)]; _warnings.warn($s)
_warnings.filters[:] = [('always'.lower(), Duck($n), Warning, Duck($n), $i)]; sys.stderr = File(); _warnings.warn($s)
sys.modules['warnings'] = Fields($v); _warnings.warn($s)
sys.modules['warnings'] = type(sys)('w'); sys.modules['warnings'].showwarning = $f; _warnings.warn($s)
p = {'__name__': $s, '__file__': $s, '__warningregistry__': $d, 'w': _warnings.warn, 't': $s}; exec 'w(t)' in p
sys.argv = [$s]; sys.stderr = File(); p = {'__name__': '__main__', 'w': _warnings.warn, 't': $s}; exec 'w(t)' in p
p = {'__name__': $s, '__loader__': $o}; _warnings.warn_explicit($s, UserWarning, $s, 1, $s, {}, p)
sys.meta_path = [FINDER, FINDER]; import missing
sys.meta_path = [Duck(Duck($v)), Duck(None)]; import missing.inner
sys.path = [$s, $s]; sys.path_hooks = [$f, $f]; sys.path_importer_cache = $d; import missing
sys.path = ['a'.upper()]; sys.path_importer_cache = {Key('A'): FINDER}; import missing
sys.modules['m'] = Fields($v); from m import a, b
sys.modules['m'] = Fields($c); exec 'from m import *' in {}
sys.modules['m'] = type(sys)('m'); vars(sys.modules['m']).update($N, __all__=$c); exec 'from m import *' in {}, $c
sys.modules['m'] = Fields($l); sys.meta_path = [FINDER]; __import__('m.a', $d, {}, $c, $n)
sys.modules[Key('m')] = $o; __import__('a', {'__name__': 'm.a'.lower(), Key('__package__'): $s}, {}, $c, 1)
sys.modules['m'] = type(sys)('m'); sys.meta_path = [FINDER]; reload(sys.modules['m'])
__builtin__.__import__ = $f; import missing
p = lambda a=$e: [a]; sys.settrace($f); p()
p = lambda a=$e: [a]; sys.settrace(Returns($f)); p()
p = lambda a=$e: len([a]); sys.setprofile($f); p()
p = (1 / 0 for item in $c); sys.settrace(Returns($f)); next(p)
p = lambda a, b=$e: (locals().update(a=Mortal()), locals()); p($v)
sys.setprofile($f); $l.append($e)
cPickle.dumps($v, $i)
cPickle.dumps($c, 2)
p = cPickle.Pickler(File(), $i); p.dump($v)
p = cPickle.Pickler($i); p.persistent_id = $f; p.dump($c)
p = cPickle.Pickler(2); p.inst_persistent_id = $f; p.memo = $d; p.dump($c)
p = cPickle.Unpickler(cStringIO.StringIO('(ca\nb\n(I1\ntR(dS"a"\nI1\nsb(ia\nb\nl.')); p.find_global = $f; p.load()
p = cPickle.Unpickler(cStringIO.StringIO('Pa\n(I1\nI2\ne(I1\nI2\nuPb\nb.')); p.persistent_load = Returns($v); p.load()
p = cPickle.Unpickler(cStringIO.StringIO('(Pa\nPb\nPc\nPd\ndPe\nPf\ns.')); p.persistent_load = Returns($v); p.load()
p = cPickle.Unpickler(File()); p.load()
p = _json.make_encoder({}, SETTINGS); p($c, 0)
p = _json.make_encoder(None, SETTINGS); p($c, 0)
p = _json.make_scanner(type('C', (), dict(strict=$n, encoding='utf-8'.lower(), object_hook=$f, object_pairs_hook=$f, parse_float=$f, parse_int=$f, parse_constant=$f))); p('[{"a": 1.5, "b": [2]}, NaN]'.strip(), 0)
HANDLER; _codecs.utf_8_decode(bytearray('a\xffb\xff'), 'hook', True)
HANDLER; _codecs.ascii_decode($b, 'hook')
HANDLER; _codecs.latin_1_encode(u'a\u20acb\u20ac'.lower(), 'hook')
HANDLER; _codecs.charmap_encode(u'a\u20acb'.lower(), 'hook', $c)
HANDLER; _codecs.charmap_decode(bytearray('\0\1\2'), 'hook', $c)
u'\0\1\2'.lower().translate($c)
_sre.compile('', 0, [19, 97, 1], 0, {}, []).sub($f, $b)
p = _csv.reader(Stream(iter(['a,"b'.lower(), 'c"'.lower()])), $o); list(p)
p = _csv.writer(File(), quoting=$i); p.writerows([$c, $c])
PARSER; p.StartElementHandler = p.CharacterDataHandler = p.EndElementHandler = $f; p.buffer_size = 2; p.Parse(DOCUMENT, 1)
PARSER; p.DefaultHandler = p.ElementDeclHandler = p.ExternalEntityRefHandler = $f; p.Parse(DOCUMENT, 1)
PARSER; p.intern[Key('a')] = $e; p.StartElementHandler = $f; p.ParseFile(cStringIO.StringIO(DOCUMENT))
'''.strip().split('\n'))

ENCODING = 'Codec(range(4)).name()' if IS_PY27 else "'utf-8'"
# What these make is explored like any other type. Each needs too much to be found by trying arguments.
MAKERS = [
    '_io.BufferedReader(Raw(), $n)', '_io.BufferedWriter(Raw(), $n)', '_io.BufferedRandom(Raw(), $n)',
    '_io.BufferedRWPair(Raw(), Raw())', '_io.TextIOWrapper(_io.BufferedRandom(Raw(), 4), %s)' % ENCODING,
    '_io.TextIOWrapper(Raw(), %s, $s)' % ENCODING, 'datetime.datetime(2000, 1, 1, 0, 0, 0, 0, Zone())',
    "_sre.compile('', 0, [19, 97, 1], 0, {}, [])", '(lambda a: lambda: a)($e).func_closure[0]',
    "_codecs_jp.getcodec('shift_jis')", '_csv.writer(File())',
]

# Ways to put x inside another object, beyond those that calls are found to have: (the first x, the next x).
WRAPPERS = [('1', wrapper) for wrapper in [
    '[x]', '(x,)', '{1: x}', 'frozenset([x])', 'x.__str__', 'x.__reduce__', '(lambda y: lambda: y)(x)',
    '(lambda y: lambda: y)(x).func_closure[0]', '(lambda y=x: y)', '(lambda y: sys._getframe())(x)', 'Returns(x)',
                                           '{1: x}.viewvalues()',
    '{1: x}.viewitems()', 'iter([x])']] + [
    ('[]', '(item for item in x)'), ('len', 'x.__call__'),
    ('_ast.Num(1, lineno=1, col_offset=1)', '_ast.UnaryOp(_ast.Not(), x, lineno=1, col_offset=1)'),
    ('_ast.Num(1, lineno=1, col_offset=1)', '_ast.List([x], _ast.Load(), lineno=1, col_offset=1)'),
    ("type(Classic)('T', (), {})", "type(Classic)('T', (x,), {})")]
# Text that nests when it is repeated, for each function that parses: (its call, [(the repeated piece, the end)]).
NESTED_TEXTS = [
    ("compile(%s, '', 'exec')", [(piece, 'a') for piece in
                                 ['(', '[', '-', 'not ', 'a.', 'a+', 'a**', 'lambda: ', 'a if a else ', 'a,', 'a<']]),
    ("compile('a' + %s, '', 'exec')", [('()', ''), ('[a]', '')]),
    ("compile('if a: a\\n' + %s, '', 'exec')", [('elif a: a\n', '')]),
    ("compile('[a' + %s, '', 'exec')", [(' for a in a', ']'), (' for a in a if a', ']')]),
    ("compile('(a' + %s, '', 'exec')", [(' for a in a', ')')]),
    ("compile('with ' + %s, '', 'exec')", [('a, ', 'a: a')]),
    ('marshal.loads(%s)', [(code + '\1\0\0\0', 'N') for code in '([<>'] + [('{N', 'N')]),
    ('cPickle.loads("N" + %s)', [('\x85', '.')]),
    ("_json.make_scanner(type('C', (), dict.fromkeys('strict encoding object_hook object_pairs_hook parse_float "
     "parse_int parse_constant'.split())))(%s, 0)", [('[', ''), ('{"a":', ''), (u'[', '')]),
    ("(lambda p: setattr(p, 'ElementDeclHandler', max) or p)(pyexpat.ParserCreate()).Parse('<!DOCTYPE a [<!ELEMENT a ' + "
     "(lambda text: text + ')' * text.count('('))(%s) + '>')", [('(', 'a')]),
    ('__import__(%s)', [('sys.', 'a')]), ('(%s).format(1)', [('{0:', '')]),
]
# The kinds of class whose special methods are made instances of the class itself, and how each method is called.
CYCLE_KINDS = ["type('T', (object,), {})", "type(Classic)('T', (), {})"]
SPECIAL_USES = dict(call='x()', repr='repr(x)', str='str(x)', hash='hash(x)', len='len(x)', iter='iter(x)', getitem='x[0]',
                    getattr='x.a', setattr='x.a = 1', get='T.__get__', add='x + 1', eq='x == 1', cmp='cmp(x, 1)',
                    nonzero='not x', index='[][x]', contains='1 in x', coerce='x + 1', init='T()', format='format(x)')
NESTING_USES = [
    "exec 'try: 1 / 0\\nexcept x: pass'",
    'repr(x)', 'str(x)', 'print x', 'hash(x)', 'x()', 'next(iter(x))', 'len(x)', 'x[0]',
    'x.a', 'dir(x)', 'cPickle.dumps(x, 2)', 'marshal.dumps(x)', 'isinstance(1, x)', 'issubclass(int, x)',
                'issubclass(x, int)',
    "'a'.startswith(x)", 'gc.collect()', "compile(_ast.Expression(x), '', 'eval')", '(item for item in []).throw(x)',
    "_json.make_encoder(None, list, str, None, ':', ',', False, False, True)(x, 0)"]

# They are literals, so that a fault in arithmetic changes none. The last three wrap around to a small number: times 8,
# times 3, and as they are.
BOUNDARIES = ['%#x' % number for number in [2**power + step for power in (31, 32, 62, 63) for step in (-1, 0, 1)] +
              [-2**31, -2**31 - 1, -2**63, -2**63 + 1, 2**61 + 1, 2**64 // 3 + 1]] + ['0xffffffffffffffff + 2']
WRONG_VALUES = ['None', '1', '-1', '2**62', "'a'", '[]', '()', '{}', 'a']

# The native modules that need no file, process, thread, socket or clock. One that a subject lacks is passed over.
MODULES = '''__builtin__ _ast _bisect _codecs _codecs_jp _collections _csv _elementtree _functools _heapq _io _json _lsprof _md5
    _multibytecodec _random _sha _sha256 _sha512 _sqlite3 _sre _struct _weakref array audioop binascii bz2 cPickle cStringIO cmath
    datetime exceptions future_builtins itertools marshal math operator parser pyexpat strop unicodedata zlib'''.split()
# Those that the values and statements above use.
VOCABULARY_MODULES = '_ast _codecs _collections _csv _functools _io _json _warnings array cPickle datetime gc marshal pyexpat sys'.split()
# What the first have that reaches the host, changes the interpreter for later programs, or is meant to trust its caller.
UNSAFE = set('''BZ2File FileIO __import__ __subclasses__ enable enable_callback_tracebacks enable_load_extension
    enable_shared_cache eval execfile exit field_size_limit file globals input load_extension locals open print quit raw_input
    register register_adapter register_converter register_dialect register_error reload vars now utcnow today
    copyright credits help license register_namespace __setformat__ func_globals f_globals f_builtins f_locals f_back f_trace __globals__ gi_frame'''.split())
UNSAFE_TYPES = ['code', 'file', 'frame', 'module', 'traceback']
# These take minutes over a large number.
SLOW = 'pow', 'lshift', 'factorial', 'round'
