# Compress and Decompress objects.
import zlib

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error


text = 'to be or not to be, ' * 3
for options in (), (1, 8, -9, 1, zlib.Z_HUFFMAN_ONLY), (9, 8, 25, 2), (1, 2), (1, 8, 7), (1, 8, 9, 0), (1, 8, 9, 1, 5):
    attempt(lambda: (lambda c: c.compress(text) + c.flush())(zlib.compressobj(*options)))
for mode in range(-1, 7):
    coder = zlib.compressobj(6, 8, 9, 1)
    coder.compress(text)
    attempt(coder.flush, mode)
    attempt(coder.flush, mode)
    attempt(coder.compress, 'more')
    attempt(lambda: coder.copy().flush())

packed = zlib.compress(text)
for limit in -1, 0, 1, 25, len(text):
    for data in packed + 'rest', packed[:9], packed[:-1] + '?':
        coder = zlib.decompressobj()
        attempt(coder.decompress, data, limit)
        twin = coder.copy()
        print repr((coder.unused_data, coder.unconsumed_tail))
        attempt(coder.flush, 1)
        attempt(coder.decompress, 'after')
        attempt(lambda: coder.copy().unused_data)
        attempt(twin.decompress, twin.unconsumed_tail + 'after')
        print repr((twin.unused_data, twin.unconsumed_tail))
attempt(zlib.decompressobj, 1)
attempt(zlib.decompressobj().flush, 0)

for coder in zlib.compressobj(6, 8, 9, 1), zlib.decompressobj():
    print type(coder), dir(coder), hasattr(type(coder), 'copy')
    for name in '__class__', '__doc__', '__methods__', '__getattribute__', 'unused_data':
        attempt(getattr, coder, name)
    attempt(type(coder))
