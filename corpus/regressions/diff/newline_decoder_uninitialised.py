import _io
decoder = _io.IncrementalNewlineDecoder.__new__(_io.IncrementalNewlineDecoder)
try:
    decoder.decode(u'a')
except ValueError as error:
    print error
