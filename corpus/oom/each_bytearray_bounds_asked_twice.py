class Class1:
    def __index__(self):
        print
        return 2
import gc
gc.collect()
bytearray()[Class1():] = ''
class Temp20(object): 0
# py27: each
