"""The operations that operations.py times. A row is a name and a statement, which must leave its data as it found it.

Small data has lower-case names, and large data upper-case ones.
"""
GROUPS = []

COMMON = r'''
s = 'The quick brown fox'
S = ''.join('Line %d of the text, with some words in it.\n' % i for i in range(250))
u = u'caf\xe9 au lait \u20ac5'
U = u''.join(u'Ligne %d: d\xe9j\xe0 vu, \u0442\u0435\u043a\u0441\u0442 et \u20ac de plus.\n' % i for i in range(250))
l = [3, 1, 4, 1, 5, 9, 2, 6]
L = [i * 7919 % 1009 for i in range(1000)]
F = [i / 7.0 for i in L]
W = ['word%d' % i for i in L]
RECORDS = [{'id': i, 'name': W[i], 'score': F[i], 'tags': ['a', 'b'], 'ok': True, 'next': None} for i in range(100)]
'''


def group(name, setup, table):
    GROUPS.append((name, COMMON + setup, table))


for kind in 'str', 'unicode', 'bytearray':
    group(kind, 'T = %s' % kind + r'''
s, S, word, absent, phrase = T(s), T(S), T('brown'), T('needle'), T('with some words in them')
space, comma, letter, padded, twin = T(' '), T(', '), T('e'), T('   padded  '), S[:-1] + T('\n')
pieces, PIECES = s.split(), S.split()
''', r'''
find              s.find(word)
find.large        S.find(absent)
rfind.large       S.rfind(phrase)
contains          word in s
count.large       S.count(comma)
startswith        s.startswith(word, 10)
split             s.split()
split.large       S.split(comma)
rsplit.large      S.rsplit(comma)
splitlines.large  S.splitlines()
rpartition        s.rpartition(word)
join              space.join(pieces)
join.large        comma.join(PIECES)
replace           s.replace(word, absent)
replace.large     S.replace(letter, space)
strip             padded.strip()
upper.large       S.upper()
title.large       S.title()
isalpha           word.isalpha()
center            s.center(40)
expandtabs.large  S.expandtabs()
concat            s + word
slice             s[4:9]
reverse.large     S[::-1]
compare.large     S == twin
iterate.large     for c in S: pass
repr.large        repr(S)
''')

group('format', r'''
fields = {'name': 'x', 'n': 3}
table = ''.join(map(chr, range(256)))[::-1]
mapping = {ord('e'): u'E', ord(' '): None}
''', r'''
percent            '%s has %d' % (s, 42)
percent.mapping    '%(name)s=%(n)5d' % fields
percent.float      '%.3f' % F[1]
percent.hex        '%08x' % L[1]
percent.unicode    u'%s has %d' % (u, 42)
method             '{} has {}'.format(s, 42)
method.keywords    '{name:>8} {n:,}'.format(name='x', n=1234567)
method.unicode     u'{0} {1:.2f}'.format(u, 2.5)
translate.large    S.translate(table)
translate.unicode  U.translate(mapping)
''')

CODECS = 'utf-8', 'utf-16', 'utf-32-be', 'utf-7', 'unicode_escape', 'raw_unicode_escape'
group('codecs', r'''
import codecs
PLAIN, WESTERN = unicode(S), U.encode('cp1252', 'ignore').decode('cp1252')
encoded, CP1252, DAMAGED = u.encode('utf-8'), WESTERN.encode('cp1252'), U.encode('latin-1', 'ignore')
ESCAPED = S.encode('string_escape')
codecs.register_error('dash', lambda error: (u'-', error.end))
''' + ''.join('E%d = U.encode(%r)\n' % pair for pair in enumerate(CODECS)), ''.join(r'''
{0}.encode.large  U.encode({0!r})
{0}.decode.large  E{1}.decode({0!r})'''.format(codec, i) for i, codec in enumerate(CODECS)) + r'''
utf-8.encode           u.encode('utf-8')
utf-8.decode           encoded.decode('utf-8')
utf-8.plain.large      PLAIN.encode('utf-8')
utf-16.encode          u.encode('utf-16')
ascii.encode.large     PLAIN.encode('ascii')
ascii.decode           unicode(s)
latin-1.decode.large   DAMAGED.decode('latin-1')
charmap.encode         u.encode('cp1252')
charmap.encode.large   WESTERN.encode('cp1252')
charmap.decode.large   CP1252.decode('cp1252')
ignore.encode.large    U.encode('ascii', 'ignore')
replace.encode.large   U.encode('cp1252', 'replace')
replace.decode.large   DAMAGED.decode('utf-8', 'replace')
xmlcharref.large       U.encode('ascii', 'xmlcharrefreplace')
backslash.large        U.encode('ascii', 'backslashreplace')
handler.large          U.encode('ascii', 'dash')
string_escape.large    ESCAPED.decode('string_escape')
lookup                 codecs.lookup('utf-8')
''')

group('unicodedata', r'''
from unicodedata import category, lookup, name, normalize
DECOMPOSED = normalize('NFD', U)
''', r'''
name          name(u'\u20ac')
lookup        lookup('GREEK SMALL LETTER ALPHA')
category      category(u'\xe9')
nfd.large     normalize('NFD', U)
nfc.large     normalize('NFC', DECOMPOSED)
normal.large  normalize('NFC', U)
''')

group('number', r'''
i, j, x, y, z, n, m = 123456, 789, 1234.5678, 0.37, 3 + 4j, 2 ** 70 + 12345, 10 ** 12 + 1L
N, M = 7 ** 1500, 3 ** 1200
DIGITS = str(N)
''', r'''
int.arithmetic       i * j + i // j - i % j
int.power            j ** 5
int.divmod           divmod(i, j)
int.parse            int('123456')
int.parse.hex        int('beef', 16)
int.str              str(i)
int.hex              hex(i)
float.arithmetic     x * y + x / y
float.power          x ** y
float.parse          float('1234.5678')
float.repr           repr(x)
float.str            str(x)
float.round          round(x, 2)
float.int            int(x)
float.hash           hash(x)
complex.arithmetic   z * z / (z + 1)
complex.repr         repr(z)
long.add             n + m
long.multiply        n * m
long.divide          n // m
long.bits            n >> 7 & m
long.str             str(n)
long.float           float(n)
long.hash            hash(n)
long.power           pow(m, 65537, n)
long.add.large       N + M
long.multiply.large  N * M
long.divide.large    divmod(N, M)
long.shift.large     N << 77
long.str.large       str(N)
long.hex.large       hex(N)
long.parse.large     long(DIGITS)
''')

group('list', r'''
TWIN, PAIRS, t, T = L[:], zip(W, L), tuple(l), tuple(L)
''', r'''
append_pop           l.append(1); x = l.pop()
insert_delete.large  L.insert(0, 1); del L[0]
slice                l[2:6]
copy.large           L[:]
step.large           L[::3]
assign_slice         l[2:4] = 4, 1
concat               l + l
repeat.large         [None] * 1000
extend.large         x = []; x.extend(T)
contains.large       -1 in L
index.large          W.index('word1008')
count.large          F.count(1.0)
compare.large        L == TWIN
reverse.large        L.reverse(); L.reverse()
sort                 sorted(l)
sort.large           sorted(L)
sort.words.large     sorted(W)
sort.tuples.large    sorted(PAIRS)
sort.key.large       sorted(F, key=abs, reverse=True)
comprehension.large  [x for x in L]
repr.large           repr(L)
tuple.make           tuple(l)
tuple.hash           hash(t)
tuple.compare        t < (3, 1, 4, 2)
tuple.slice.large    T[1:]
''')

group('dict', r'''
d, D, PAIRS = dict(a=1, b=2, c=3), dict(zip(W, L)), zip(L, W)
TWIN, a, b, A, B = D.copy(), {1, 2, 3, 4}, {3, 4, 5}, set(L[:700]), set(L[300:])
''', r'''
display               {'a': 1, 'b': 2, 'c': 3}
keywords              dict(a=1, b=2)
get                   d.get('z', 0)
setdefault            d.setdefault('a', 0)
set_pop               d['z'] = 1; x = d.pop('z')
copy                  d.copy()
copy.large            D.copy()
pairs.large           dict(PAIRS)
fromkeys.large        dict.fromkeys(W)
update.large          TWIN.update(D)
items.large           D.items()
values.large          D.values()
iteritems.large       for k, v in D.iteritems(): pass
compare.large         D == TWIN
repr.large            repr(D)
set.make              set(l)
set.make.large        set(W)
set.add_discard       a.add(9); a.discard(9)
set.intersection      a & b
set.union.large       A | B
set.difference.large  A - B
set.symmetric.large   A ^ B
set.subset.large      A <= A
set.hash              hash(frozenset(a))
''')

group('builtins', r'''
import marshal
class Thing(object):
    size = 1
thing, view, window = Thing(), memoryview(S), buffer(S)
''', r'''
len              len(l)
isinstance       isinstance(s, (int, str))
getattr          getattr(thing, 'size')
hasattr          hasattr(thing, 'absent')
chr_ord          chr(ord('a'))
cmp              cmp(s, 'The')
min              min(3, 4)
max.large        max(L)
sum.large        sum(L)
sum.floats.large sum(F)
all.large        all(W)
range.large      range(1000)
xrange.large     list(xrange(1000))
enumerate.large  for i, x in enumerate(L): pass
reversed.large   list(reversed(L))
zip.large        zip(L, W)
map.large        map(abs, L)
filter.large     filter(None, L)
reduce.large     reduce(max, L)
next             next(iter(l))
memoryview       view[10:20].tobytes()
buffer           window[10:20]
eval             eval('1 + 2')
''')

group('containers', r'''
import bisect, functools, heapq, operator, weakref
from array import array
from collections import defaultdict, deque
from itertools import *
class Thing(object):
    size = 1
thing = Thing()
Q, A, ORDERED, HEAP = deque(L), array('i', L), sorted(L), sorted(L)
BYTES, reference, bound = A.tostring(), weakref.ref(thing), functools.partial(max, 1)
first, size = operator.itemgetter(0), operator.attrgetter('size')
''', r'''
deque.append_pop      Q.appendleft(Q.popleft())
deque.make.large      deque(L)
deque.rotate          Q.rotate(5); Q.rotate(-5)
deque.index           Q[500]
deque.iterate.large   sum(Q)
defaultdict.large     x = defaultdict(int); map(x.__getitem__, L)
array.make.large      array('d', F)
array.item            A[5] = A[5]
array.append_pop      A.append(1); x = A.pop()
array.tolist.large    A.tolist()
array.bytes.large     array('i', BYTES)
array.count.large     A.count(5)
array.byteswap.large  A.byteswap(); A.byteswap()
heapq.push_pop        heapq.heappush(HEAP, heapq.heappop(HEAP))
heapq.heapify.large   x = L[:]; heapq.heapify(x)
heapq.nsmallest.large heapq.nsmallest(10, L)
bisect                bisect.bisect(ORDERED, 500)
itertools.chain       list(chain(L, W))
itertools.islice      list(islice(count(), 1000))
itertools.izip        for x in izip(L, W): pass
itertools.imap        list(imap(operator.add, L, L))
itertools.groupby     [k for k, g in groupby(ORDERED, bool)]
itertools.product     for x in product(l, l, l): pass
itertools.permutations list(permutations(l, 3))
itertools.tee         map(list, tee(L))
operator.itemgetter   first(l)
operator.attrgetter   size(thing)
functools.partial     bound(2)
weakref.call          reference()
weakref.proxy         weakref.proxy(thing).size
''')

group('binary', r'''
import binascii, cPickle, hashlib, json, marshal, struct
header = struct.Struct('<IHHd')
packed, PACKED = header.pack(1, 2, 3, 4.0), struct.pack('>1000i', *L)
HEX, BASE64 = binascii.hexlify(S), binascii.b2a_base64(S)
PICKLE, OLD_PICKLE, MARSHAL, JSON = cPickle.dumps(RECORDS, 2), cPickle.dumps(RECORDS), marshal.dumps(RECORDS), json.dumps(RECORDS)
''', r'''
struct.pack             struct.pack('<IHHd', 1, 2, 3, 4.0)
struct.unpack           header.unpack(packed)
struct.pack.large       struct.pack('>1000i', *L)
struct.unpack.large     struct.unpack('>1000i', PACKED)
crc32                   binascii.crc32(s)
crc32.large             binascii.crc32(S)
crc_hqx.large           binascii.crc_hqx(S, 0)
hexlify.large           binascii.hexlify(S)
unhexlify.large         binascii.unhexlify(HEX)
base64.encode.large     binascii.b2a_base64(S)
base64.decode.large     binascii.a2b_base64(BASE64)
quoted.large            binascii.b2a_qp(S)
md5                     hashlib.md5(s).hexdigest()
md5.large               hashlib.md5(S).digest()
sha1.large              hashlib.sha1(S).digest()
sha256.large            hashlib.sha256(S).digest()
sha512.large            hashlib.sha512(S).digest()
pickle.dumps            len(cPickle.dumps(l, 2))
pickle.dumps.large      len(cPickle.dumps(RECORDS, 2))
pickle.loads.large      cPickle.loads(PICKLE)
pickle.text.large       cPickle.loads(OLD_PICKLE)
marshal.dumps.large     len(marshal.dumps(RECORDS))
marshal.loads.large     marshal.loads(MARSHAL)
json.dumps.large        json.dumps(RECORDS)
json.loads.large        json.loads(JSON)
json.string.large       json.dumps(U)
''')

group('formats', r'''
import csv, cStringIO, pyexpat, zlib
DEFLATED, ROWS = zlib.compress(S), [[i, word, F[i], 'a, "b"'] for i, word in enumerate(W[:100])]
CSV = ['%d,%s,%r,"a, ""b"" c"\r\n' % tuple(row[:3]) for row in ROWS]
XML = '<all>%s</all>' % ''.join('<row id="%d">%s</row>' % tuple(row[:2]) for row in ROWS)
def parse(document):
    parser, seen = pyexpat.ParserCreate(), {}
    parser.StartElementHandler, parser.CharacterDataHandler = seen.__setitem__, len
    parser.Parse(document, True)
    return seen
''', r'''
zlib.compress          zlib.compress(s)
zlib.compress.large    zlib.compress(S)
zlib.decompress.large  zlib.decompress(DEFLATED)
zlib.adler32           zlib.adler32(s)
csv.read               next(csv.reader(CSV))
csv.read.large         list(csv.reader(CSV))
csv.write.large        csv.writer(cStringIO.StringIO()).writerows(ROWS)
pyexpat.parse          parse('<a b="c">d</a>')
pyexpat.parse.large    parse(XML)
''')

group('system', r'''
import os, select, socket, thread
(near, far), lock, local = socket.socketpair(), thread.allocate_lock(), thread._local()
null = os.open(os.devnull, os.O_RDWR)
''', r'''
socket.send_recv  near.send(s); x = far.recv(100)
socket.inet_aton  socket.inet_aton('127.0.0.1')
select            select.select([far], [], [], 0)
thread.lock       with lock: pass
thread.local      local.x = 1; x = local.x
os.write          os.write(null, s)
os.stat           os.stat(os.devnull).st_size
''')

group('re', r'''
import re
word, pair, literal, either = map(re.compile, [r'\w+', r'(\w+) (\w+)', 'needle', 'cat|dog|bird'])
folded, lazy, letters = re.compile('LINE 249', re.I), re.compile(r'with.*?it'), re.compile(ur'\w+', re.U)
''', r'''
match              pair.match(s).group(2)
search.large       literal.search(S)
branch.large       either.search(S)
ignorecase.large   folded.search(S).span()
findall.large      word.findall(S)
lazy.large         lazy.findall(S)
unicode.large      letters.findall(U)
finditer.large     for m in pair.finditer(S): pass
split.large        re.split(r',\s*', S)
sub                word.sub('x', s)
sub.template.large pair.sub(r'\2 \1', S)
''')

group('math', r'''
import cmath, math, random, time
from datetime import date, datetime, timedelta
generator, moment, later, step = random.Random(1), datetime(2020, 4, 20, 12, 30), datetime(2021, 1, 1), timedelta(1, 5)
''', r'''
sqrt                math.sqrt(2.0)
sin                 math.sin(2.0)
log                 math.log(1000)
floor               math.floor(2.5)
fsum.large          math.fsum(F)
factorial           math.factorial(50)
cmath.sqrt          cmath.sqrt(3 + 4j)
random              generator.random()
random.bits         generator.getrandbits(100)
datetime.make       datetime(2020, 4, 20, 12, 30)
datetime.add        moment + step
datetime.subtract   later - moment
datetime.compare    moment < later
datetime.isoformat  moment.isoformat()
datetime.strftime   moment.strftime('%Y-%m-%d %H:%M')
datetime.timestamp  datetime.utcfromtimestamp(1500000000)
timedelta.make      timedelta(hours=5)
date.ordinal        date.fromordinal(737000).weekday()
time.gmtime         time.gmtime(1500000000)
''')

group('streams', r'''
import cStringIO, io, os, tempfile
scratch = tempfile.NamedTemporaryFile()
scratch.write(S * 4)
scratch.flush()
path, LINES, ULINES = scratch.name, S.splitlines(True), U.splitlines(True)
old, universal, buffered, text = open(path), open(path, 'U'), io.open(path, 'rb'), io.open(path, encoding='utf-8')
old_sink, buffered_sink, text_sink = open(os.devnull, 'w'), io.open(os.devnull, 'wb'), io.open(os.devnull, 'w', encoding='utf-8')
''', r'''
file.open               open(path).close()
file.iterate.large      old.seek(0); x = list(old)
file.readline.large     old.seek(0); x = list(iter(old.readline, ''))
file.readlines.large    old.seek(0); x = old.readlines()
file.universal.large    universal.seek(0); x = list(universal)
file.read.large         old.seek(0); x = old.read()
file.write              old_sink.write(s)
file.writelines.large   old_sink.writelines(LINES)
file.print              print >>old_sink, s, 42
io.open                 io.open(path, 'rb').close()
io.iterate.large        buffered.seek(0); x = list(buffered)
io.read                 buffered.seek(0); x = buffered.read(16)
io.read.large           buffered.seek(0); x = buffered.read()
io.write                buffered_sink.write(s)
io.text.iterate.large   text.seek(0); x = list(text)
io.text.read.large      text.seek(0); x = text.read()
io.text.write           text_sink.write(u)
BytesIO.iterate.large   list(io.BytesIO(S))
BytesIO.write.large     map(io.BytesIO().write, LINES)
StringIO.iterate.large  list(io.StringIO(U))
StringIO.write.large    map(io.StringIO().write, ULINES)
cStringIO.iterate.large list(cStringIO.StringIO(S))
cStringIO.write.large   map(cStringIO.StringIO().write, LINES)
''')
