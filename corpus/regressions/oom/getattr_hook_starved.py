# Native code asks whether an object has an attribute, and its __getattr__ runs out of memory.
import _heapq
class Hooked(object):
    def __getattr__(self, name):
        print name
        raise AttributeError
    def __cmp__(self, other): return 0
_heapq.heappush([Hooked()], Hooked())
