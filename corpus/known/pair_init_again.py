# Known difference: a second BufferedRWPair.__init__ closes the earlier streams, which CPython leaks.
import _io
raw = _io.BytesIO()
pair = _io.BufferedRWPair(raw, _io.BytesIO())
pair.__init__(_io.BytesIO(), _io.BytesIO())
print raw.closed
