import io
import struct
from collections import namedtuple

Reading = namedtuple('Reading', 'sensor time value label')
RECORD = struct.Struct('<HIf6s')


def read_all(stream):
    for chunk in iter(lambda: stream.read(RECORD.size), b''):
        reading = Reading._make(RECORD.unpack(chunk))
        yield reading._replace(label=reading.label.rstrip('\0'))


stream = io.BytesIO()
for row in [(1, 1000, 20.5, 'hall'), (2, 1060, -3.25, 'roof'), (1, 1120, 21.1, 'hall')]:
    stream.write(RECORD.pack(*row))
print stream.tell(), 'bytes'
print stream.getvalue()[:RECORD.size].encode('hex')
stream.seek(0)
for reading in read_all(stream):
    print reading
