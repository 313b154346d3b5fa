import _io
decoder = _io.IncrementalNewlineDecoder(None, False)
for text in u'\n', u'\r\n', u'\ra':
    decoder.decode(text)
    print repr(decoder.newlines)
# py27: perturb=16 variant=7
