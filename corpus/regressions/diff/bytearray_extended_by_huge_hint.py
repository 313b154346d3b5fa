class Sized(object):
    def __len__(self): return 0x7fffffff
    def __iter__(self): return iter([1, 2])
try: print bytearray().extend(Sized())
except MemoryError: print 'no room'
