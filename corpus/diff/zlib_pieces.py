import zlib
str1 = zlib.compress('abc' * 9, 6) + 'rest'
Decompress2 = zlib.decompressobj()
print repr(Decompress2.decompress(str1, 4)), repr(Decompress2.unconsumed_tail)
print repr(Decompress2.flush()), repr(Decompress2.unused_data), zlib.crc32(str1)
