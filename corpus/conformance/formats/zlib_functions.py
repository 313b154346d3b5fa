# Checksums, and whole strings through zlib.
import array
import zlib

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error


for checksum in zlib.crc32, zlib.adler32:
    for data in '', 'spam', '\xff' * 70, u'text', buffer('abc', 1), array.array('h'), bytearray('a'), None:
        attempt(checksum, data)
        attempt(checksum, data, -2)
    for start in 2 ** 32 + 1, 2 ** 70 + 5, 1.0:
        attempt(checksum, 'a', start)

text = 'to be or not to be, ' * 9
for level in -2, -1, 0, 1, 9, 10:
    attempt(zlib.compress, text[:30], level)
print len(zlib.compress('ab' * 20000, 0))
packed = zlib.compress(text)
for bits in 15, 0, 8, 1, -15, 31, 47, 48:
    attempt(lambda: zlib.decompress(packed, bits) == text)
for size in -1, 0, 1, len(text), 2 ** 63:
    attempt(lambda: zlib.decompress(packed, 15, size) == text)
for damaged in '', packed[:-1], packed[:-1] + '?', packed[:3] + '?' + packed[4:], packed + 'more', 'x\xbb\0\0\0\1':
    attempt(lambda: len(zlib.decompress(damaged)))
print zlib.decompress(zlib.compress('a')) is 'a', zlib.error, zlib.error.__bases__
print sorted(item for item in vars(zlib).items() if type(item[1]) is int)
