import _io
class Raw(_io._RawIOBase):
    writable = lambda self: True
    def write(self, data):
        self.calls += 1
        print len(data),
        if self.calls == self.failing:
            raise _io.BlockingIOError(11, 'full', 0)
        return min(len(data), 3)
for failing in range(1, 7):
    for sizes in (6, 6), (6, 20), (20, 2), (8, 1):
        raw = Raw()
        raw.calls, raw.failing = 0, failing
        stream = _io.BufferedWriter(raw, 8)
        for size in sizes:
            try: print stream.write('a' * size),
            except _io.BlockingIOError as error: print error.strerror, error.characters_written,
        try: stream.flush()
        except _io.BlockingIOError as error: print error.strerror,
        raw.failing = 0
        stream.close()
        print
