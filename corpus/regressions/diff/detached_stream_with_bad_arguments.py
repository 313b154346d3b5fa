import _io
for name in 'write read peek read1 readline seek truncate flush tell readinto'.split():
    for end in 'detach', 'close':
        stream = _io.BufferedRandom(_io.BytesIO())
        getattr(stream, end)()
        try:
            getattr(stream, name)(1, 2, 3, 4)
        except Exception as error:
            print repr(error)
