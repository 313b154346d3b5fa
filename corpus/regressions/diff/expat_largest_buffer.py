# CPython allocates the whole buffer at once, which the memory limit may refuse.
import pyexpat
try:
    pyexpat.ParserCreate().buffer_size = 0x7fffffff
except MemoryError:
    print 'no memory'
print 'done'
