bytearray6 = bytearray()
class Class8:
    def __index__(self):
        bytearray6.append(0)
        return 0
    __int__ = __index__
print bytearray6.rsplit('a', Class8())
