# Codecs work on whole runs of characters. Each case ends a run near the edge of a block, or of a buffer.
import codecs

SIZES = 0, 1, 15, 16, 17, 32, 33, 255, 256, 300


def outcome(function, *args):
    try:
        return function(*args)
    except UnicodeError as error:
        return error.start, error.end, error.reason


def placed(filler, part):
    return [filler * before + part + filler * after for before in SIZES for after in (0, 1, 40)]


PARTS = u'a', u'\x80', u'\xff\u0100', u'\u07ff\u0800', u'\uffff\U00010000', u'\ud800', u'\udc00', u'\ud800\ud800' + u'\udc00\udc00', u'+\\'
for codec in 'utf-8', 'utf-16', 'utf-16-be', 'utf-32', 'utf-32-be', 'utf-7', 'unicode_escape', 'raw_unicode_escape', 'unicode_internal':
    encoded = [text.encode(codec) for part in PARTS for text in placed(u'a', part)]
    print codec, hash(repr(encoded)), hash(repr([outcome(data.decode, codec) for data in encoded])),
    print hash(repr([data[:-1].decode(codec, 'replace') for data in encoded[::4]]))

TABLE = u''.join(map(unichr, range(128))) + u'\u0100' + u'\ufffe' * 127
MAP = codecs.charmap_build(TABLE)
codecs.register_error('skip one more', lambda error: (u'<>', min(error.end + 1, len(error.object))))
for errors in 'strict', 'ignore', 'replace', 'xmlcharrefreplace', 'backslashreplace', 'skip one more':
    texts = [text for part in PARTS[:5] + (u'\u0100a\u0101\0',) for text in placed(u'a', part)]
    print errors, [hash(repr([outcome(text.encode, codec, errors) for text in texts])) for codec in 'ascii', 'latin-1'],
    print hash(repr([outcome(codecs.charmap_encode, text, errors, MAP) for text in texts]))
for errors in 'strict', 'ignore', 'replace', 'skip one more':
    damaged = [data for part in ('\x80', '\xc2', '\xc1\x80', '\xe0\x80\x80', '\xe2\x82', '\xf4\x90\x80\x80', '\x81\x80') for data in placed('a', part)]
    print errors, [hash(repr([outcome(data.decode, codec, errors) for data in damaged])) for codec in 'ascii', 'utf-8'],
    print hash(repr([outcome(codecs.charmap_decode, data, errors, TABLE) for data in damaged]))

# A map may lack the substitute itself.
print outcome(codecs.charmap_encode, u'a\u0200', 'replace', {97: 97}), outcome(codecs.charmap_encode, u'\u0200', 'xmlcharrefreplace', {38: 1})
# Decoders ask the registry even for the built-in names, and so do encoders for backslashreplace.
codecs.register_error('replace', codecs.ignore_errors)
codecs.register_error('backslashreplace', codecs.xmlcharrefreplace_errors)
print repr('a\xffb'.decode('ascii', 'replace')), u'a\xffb'.encode('ascii', 'replace'), u'a\xffb'.encode('ascii', 'backslashreplace')
