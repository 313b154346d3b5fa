import _io
stream = _io.BufferedRandom.__new__(_io.BufferedRandom)
stream.seek(0, 4)
