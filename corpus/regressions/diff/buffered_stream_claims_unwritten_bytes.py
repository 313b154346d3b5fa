import _io
raw = _io.BytesIO()
raw.readinto = len
print repr(_io.BufferedReader(raw, 4).read(3))
