import binascii
import struct
import sys


def dump(data, out=sys.stdout):
    for offset in range(0, len(data), 12):
        row = data[offset:offset + 12]
        text = ''.join(chr(byte) if 32 <= byte < 127 else '.' for byte in row)
        print >>out, '%04x  %-35s  %s' % (offset, ' '.join('%02x' % byte for byte in row), text)


def chunk(kind, body):
    return struct.pack('>I', len(body)) + kind + body + struct.pack('>I', binascii.crc32(kind + body) & 0xffffffff)


picture = bytearray('\x89PNG\r\n\x1a\n')
picture += chunk('IHDR', struct.pack('>IIBBBBB', 640, 480, 8, 2, 0, 0, 0))
picture += chunk('IEND', '')
dump(picture)
print 'size: %d x %d' % struct.unpack_from('>II', buffer(picture), 16)
