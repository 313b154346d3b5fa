# What makes room for the items that a length promises raises MemoryError at once if there is none.
import collections, array, itertools
class Liar(object):
    def __init__(self, size): self.size = size
    def __length_hint__(self): return self.size
    def __iter__(self): return iter([1, 2])
class LongLiar(Liar):
    def __len__(self): return self.size
consumers = '''filter(None, x); filter(bool, x); map(None, x); map(abs, x); map(max, x, [1]); map(None, [1], x); zip(x); zip(x, x); zip(x, [1]); zip(x, 1)
zip(x, (y for y in 'a')); zip((y for y in 'a'), x); map(max, x, 1); filter(abs, xrange(x.size)); zip(xrange(x.size))
list(x); tuple(x); sorted(x); [].extend(x); [0].extend(x); bytearray(x); bytearray().extend(x); set(x); collections.deque(x); array.array('b', x); max(*x)
dict.fromkeys(x); list(itertools.product(x)); sum(x)'''
for text in consumers.replace('\n', '; ').split('; '):
    print text,
    for kind in Liar, LongLiar:
        for size in 2 ** 50, 2 ** 60, 2 ** 62, 2 ** 63 - 1:
            x = kind(size)
            try:
                eval(text)
                print 'ok',
            except Exception as error:
                print type(error).__name__,
    print
