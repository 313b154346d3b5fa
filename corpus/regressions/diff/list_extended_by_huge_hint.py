class L(object):
    def __length_hint__(self): return 2 ** 29
    def __iter__(self): return iter([1])
try: print [].extend(L())
except MemoryError: print 'no room'
