# py27: each
# Calls that allocate or charge only for large or unusual arguments.
import _codecs, _collections, _io, _json, array, itertools, marshal, operator, pyexpat, sys, thread, zlib
type('T', (object,), {'__call__': lambda *a: a, '__new__': lambda *a: object.__new__(a[0])})(*range(9))(*range(9))
stream = zlib.decompressobj(); stream.decompress(zlib.compress('a') + 'left'); stream.decompress('over')
ring = _collections.deque(range(99)); ring.rotate(40); ring.rotate(3); ring.reverse(); del ring[50]; ring.remove(7)
_collections.deque('ab', 300).__reduce__(), repr(_collections.deque('ab', 300))
numbers = array.array('i', range(99)); del numbers[::2]
itertools.count(step=2.5), operator._compare_digest('a' * 99, 'a' * 99)
(u'\u20ac' * 3000).encode('utf-8'), u'\u20aca\u20ac'.strip(u'\u20ac'), ('ab' * 99).find('ab' * 40 + 'c'), ('a' * 99).count('a' * 33)
_codecs.charmap_encode(u'\u20ac' * 9, None, _codecs.charmap_build(u'\0\u20ac' + u'\ufffe' * 254))
_codecs.charmap_decode(bytearray('ab'), None, {97: u'xy', 98: 5}), _codecs.charmap_build(u'a' * 256)
marshal.dumps([intern('name'), {1: {}}])
compile('def f():\n global g\n g = [a for a in b]\n class C: __x = lambda: g', 'f', 'exec') == compile('x in {1, (2.0, "a b")}', 'f', 'eval')
type(compile('a', 'f', 'eval'))(0, 0, 1, 0, 'd\0\0S', (frozenset(['na' + str(1)]),), (type('S', (str,), {})('n'),), (), 'f', 'n', 1, '')
dir(type('T', (object,), {'__members__': ['a'], '__methods__': ['b'], '__slots__': [u'c']})())
thread._local.__new__(type('L', (thread._local,), {'__init__': lambda self, **k: None}), key=1)
sys._current_frames(), sys.displayhook([1]), dict(a=1, **{'b': 2})
_io.BytesIO('a\nb\n').readlines(), _io.StringIO(u'a\r\nb\r', None).newlines, _io.BufferedReader(_io.BytesIO('a' * 99), 8).read()
parser = pyexpat.ParserCreate(None, ' '); dir(parser)
parser = pyexpat.ParserCreate(); parser.ElementDeclHandler = parser.StartElementHandler = lambda *a: 0; parser.Parse('<!DOCTYPE a [<!ELEMENT a (b,(c|d))>]><a b="1"/>', 1)
pyexpat.ParserCreate().ExternalEntityParserCreate('')
_json.make_encoder({}, None, repr, None, ':', ',', False, False, True)({'a': [{'b': 1}]}, 0)
exec '# coding: latin-1\n"\xe9"\n'
