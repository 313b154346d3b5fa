import _io
BufferedRandom9 = _io.BufferedRandom(_io.BytesIO(b'onent'), 4)
BufferedRandom9.readline(1)
print BufferedRandom9.peek()
