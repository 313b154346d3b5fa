# Known difference: TextIOWrapper.write() raises TypeError if the encoder gives no str, where CPython reads the result as if it were one.
import _io, codecs


class Encoder(codecs.IncrementalEncoder):
    def encode(self, text, final=False):
        return []


codecs.register(lambda name: codecs.CodecInfo(None, None, None, None, Encoder, codecs.IncrementalDecoder))
stream = _io.TextIOWrapper(_io.BufferedWriter(_io.BytesIO()), 'listing')
try:
    print stream.write(u'text')
except TypeError as error:
    print error
