def observe(*values):
    print values
bytearray3 = bytearray(1)
class Class4:
    def __index__(self):
        bytearray3[:] = ''
        return 1
    __int__ = __index__
observe(bytearray3.insert(Class4(), 0), bytearray3)
# py27: each
