# tell and seek in a text stream whose decoder holds bytes back.
import _io

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

TEXT = u'a\xe9\r\n\u20ac\rb\n\U0001f600c\r\n'
for encoding in 'utf-8', 'utf-16-le', 'utf-7', 'latin-1':
    for newline in None, '', '\r\n':
        for chunk in 1, 3, 64:
            stream = _io.TextIOWrapper(_io.BytesIO(TEXT.encode(encoding, 'replace')), encoding, None, newline)
            stream._CHUNK_SIZE = chunk
            places = []
            while True:
                places.append((stream.tell(), stream.read(1)))
                if not places[-1][1]:
                    break
            rests = [(stream.seek(place) == place, stream.read()) for place, character in reversed(places)]
            whole = u''.join(character for place, character in places)
            print encoding, repr(newline), chunk, repr(whole),
            print [len(rest) for is_same, rest in rests if is_same and whole.endswith(rest)]

raw = _io.BytesIO('one\r\ntwo\r\nthree')
stream = _io.TextIOWrapper(raw, 'ascii')
stream.read(6)
place = stream.tell()
raw.truncate(2)
attempt(stream.seek, place)
attempt(stream.read)
