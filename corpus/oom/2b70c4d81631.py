# A method that native code relies on raises, or gives the wrong type.
def attempt(function, *arguments, **keywords):
    try:
        print repr(function(*arguments, **keywords))
    except Exception as error:
        print type(error).__name__, error
import _codecs, _csv, _io, _json, _random, _sre, _struct, _warnings, array, pyexpat
class Fails(object):
    def fail(self, *arguments):
        print 'asked',
        raise KeyError('failed')
    __nonzero__ = __int__ = __index__ = __eq__ = __len__ = __repr__ = __float__ = fail
    __hash__ = lambda self: 1
attempt(sorted, [2, 1], reverse=Fails())
attempt(_random.Random(1).jumpahead, type('T', (object,), {'__hash__': Fails.fail.im_func})())
attempt(_struct.Struct('b').unpack, Fails())
attempt(lambda: array.array('i', [1, 2]).count(Fails()))
attempt(setattr, pyexpat.ParserCreate(), 'buffer_text', Fails())
attempt(_json.make_encoder(None, None, repr, None, ':', ',', False, Fails(), True), {(): 1, (1,): 2}, 0)
class Sized(list):
    __len__ = Fails.fail.im_func
attempt(_csv.writer(_io.BytesIO()).writerow, Sized([1]))
class Indexed(object):
    __len__ = Fails.fail.im_func
attempt(lambda: type('L', (Indexed, str), {})('ab').__getslice__(-1, 2))
calls = []
def replacement(match):
    calls.append(match.start())
    raise KeyError(len(calls))
letter = _sre.compile('a', 0, [19, 97, 1], 0, {}, [None])
attempt(letter.sub, replacement, 'aaa')
print calls
for field, value in ('object', None), ('object', 1), ('object', 'a'), ('object', u'a'):
    for error in UnicodeEncodeError('e', u'a', 0, 1, 'r'), UnicodeDecodeError('e', 'a', 0, 1, 'r'):
        delattr(error, field) if value is None else setattr(error, field, value)
        attempt(_codecs.lookup_error('replace'), error)
attempt(_warnings.warn_explicit, 'text', UserWarning, 'f', 1, 'm', 5)
attempt(_warnings.warn, type('T', (object,), {'__class__': property(Fails.fail.im_func), '__repr__': lambda self: 'T'})())
attempt(super, int, type('T', (object,), {'__class__': property(lambda self: 1 / 0)})())
attempt(buffer(array.array('i', [1])).__add__, 1)
for kind in int, long, float:
    attempt(kind, buffer(array.array('u', u'1')))
attempt(_io.BytesIO().__setstate__, ('', -1, None))
attempt(_io.StringIO().__setstate__, (u'', u'\n', -1, None))
attempt(_io._BufferedIOBase().readinto, 'fixed')
attempt(repr, type('T', (_io.BufferedReader,), {'name': Fails()})(_io.BytesIO()))
attempt(_struct.calcsize, '%dq%dq' % (2 ** 59, 2 ** 59 + 2 ** 58))
attempt(_struct.calcsize, '%db%db' % (2 ** 62, 2 ** 62))
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    def __init__(self, fails):
        self.fails = fails
    def step(self, name, result):
        print name,
        self.fails -= 1
        return result if self.fails else 1 / 0
    readinto = lambda self, room: room.__setitem__(slice(0, 3), 'a\nb') or self.step('read', 3)
    write = lambda self, data: self.step('write', len(data))
    seek = lambda self, offset, whence=0: self.step('seek', 3)
    flush = lambda self: self.step('flush', None)
def use(fails):
    stream = _io.BufferedRandom(Raw(fails), 4)
    try:
        return stream.read(1), stream.write('x'), stream.read(3), stream.write('abcdefg'), stream.readline(), stream.flush()
    finally:
        stream.raw.fails = -1
for fails in range(2, 14):
    attempt(use, fails)
# py27: each perturb=16 variant=9
