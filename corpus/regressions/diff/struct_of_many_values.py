import _struct
try: print _struct.calcsize('268435455i')
except MemoryError: print 'no room'
