# The codec registry and text streams. The stand-in for the package keeps the library out of it.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _codecs, _io, sys
real, sys.modules['encodings'] = sys.modules.get('encodings'), type(sys)('encodings')
class Coder(object):
    def __init__(self, errors='strict'):
        self.reset()
    def reset(self):
        self.held = ''
    def getstate(self):
        return self.held, 0
    def setstate(self, state):
        self.held = state[0] if state else ''
    def encode(self, text, final=False):
        return _codecs.utf_8_encode(text)[0]
    def decode(self, data, final=False):
        data = self.held + data
        text, used = _codecs.utf_8_decode(data, 'replace', final)
        self.held = data[used:]
        return text
class Codec(tuple):
    incrementalencoder = incrementaldecoder = Coder
codecs = {'own': Codec([_codecs.utf_8_encode, _codecs.utf_8_decode, None, None]), 'short': (1,),
          'odd': (lambda *a: (1, 1),) * 4, 'bare': (lambda *a: 1,) * 4}
t(_codecs.register, 1), t(_codecs.register, codecs.get)
for name in 'own', 'short', 'odd', 'bare', 'No Such':
    t(u'\xe9'.encode, name), t('a'.decode, name, 'ignore'), t(unicode, 'a', name), t(bytearray, u'a', name)
    t(compile, '# coding: %s\nu"\xc3\xa9" 1' % name.lower(), 's', 'exec')
t(sys.setdefaultencoding, 'own'), t(str, u'\xe9'), t(sys.setdefaultencoding, 'ascii')
def stream(newline=None, data='a\xc3\xa9\r\nb\rc\n\xe2\x82\xacd', **options):
    made = _io.TextIOWrapper(_io.BufferedRandom(_io.BytesIO(data)), 'own', None, newline, **options)
    made._CHUNK_SIZE = 3
    return made
for newline in None, '', '\n', '\r', '\r\n': t(list, stream(newline))
text = stream()
t(text.read, 2), t(text.tell), t(text.readline, 9), t(text.readline, 1)
cookie = text.tell()
t(text.read), t(text.seek, cookie), t(text.read, 3), t(text.seek, 0, 1), t(text.seek, 0, 2), t(text.seek, 0)
t(text.seek, 1, 1), t(text.seek, 1, 2), t(text.seek, -1), t(text.seek, 0, 3), t(text.seek, 1 << 200)
t(text.next), t(text.tell), t(text.flush), t(text.truncate, 4), t(text.write, 'a')
print text, text.newlines, text.errors, text.encoding, text.line_buffering, text.closed, text._CHUNK_SIZE
t(setattr, text, '_CHUNK_SIZE', 0), t(text.isatty), t(text.fileno), t(text.seekable), t(text.close), t(text.read)
text = stream('\r\n', '', line_buffering=True)
t(text.write, u'a\n\xe9'), t(text.write, u'b' * 9), t(text.writelines, [u'\r']), t(text.tell)
t(text.detach().raw.getvalue), t(text.read), t(repr, text)
t(stream, 'x'), t(_io.TextIOWrapper.__new__(_io.TextIOWrapper).read)
# py27: perturb=16 variant=10
