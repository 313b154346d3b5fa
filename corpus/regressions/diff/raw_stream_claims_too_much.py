import _io
class Raw(_io._RawIOBase):
    def readinto(self, room):
        return 3
print repr(Raw().read(2))
