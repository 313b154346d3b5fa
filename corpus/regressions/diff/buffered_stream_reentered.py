import _io
class Raw(_io._RawIOBase):
    name = 'raw'
    def readable(self): return True
    writable = seekable = readable
    def call_back(self, place):
        if place != trigger or done: return
        done.append(1)
        try: eval(action)
        except Exception as error: print repr(error),
        else: print 'allowed',
    def readinto(self, data):
        self.call_back('readinto')
        return 0
    def write(self, data):
        self.call_back('write')
        return len(data)
    def seek(self, *args): return 0
    def close(self):
        self.call_back('close')
        _io._RawIOBase.close(self)
for kind in _io.BufferedReader, _io.BufferedWriter, _io.BufferedRandom:
    for trigger, outer in ('readinto', 'a.read(1)'), ('write', 'a.write("x"), a.flush()'), ('close', 'a.close()'):
        for action in 'a.close()', 'a.flush()', 'a.read(1)', 'a.write("y")', 'a.seek(5)', 'a.truncate(0)', 'a.tell()':
            done, raw = [], Raw()
            a = kind(raw)
            print kind.__name__, trigger, action,
            try: eval(outer)
            except Exception as error: print type(error).__name__,
            print raw.closed
            done.append(1)
            del a, raw
