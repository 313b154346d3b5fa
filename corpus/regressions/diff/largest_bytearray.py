import sys
try:
    bytearray().zfill(sys.maxint)
except MemoryError:
    pass
