import _io
class Stream(object):
    def __init__(self, answer): self.answer = answer
    def __getattr__(self, name): return lambda *args: self.answer
class Base(_io._IOBase):
    def readable(self): return 1
for answer in 'yes', 1, True, 0:
    for kind in _io.BufferedReader, _io.BufferedWriter, _io.BufferedRandom:
        try: kind(Stream(answer), -1)
        except Exception as error: print repr(error)
for make in Base()._checkReadable, lambda: _io.BufferedRWPair(Stream(1), Stream(1)):
    try: make()
    except Exception as error: print repr(error)
