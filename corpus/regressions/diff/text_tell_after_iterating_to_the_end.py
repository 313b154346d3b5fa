import _io

for chunk_size in 1, 3, 100:
    text = _io.TextIOWrapper(_io.BytesIO('one\ntwo\nno end'), 'utf-8')
    text._CHUNK_SIZE = chunk_size
    print repr(text.readline()), repr(next(text)), repr(next(text)),
    text.flush()
    print text.tell()
