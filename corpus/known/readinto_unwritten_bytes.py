# Known difference: bytes that readinto() claims but does not write are all 0xF7, where CPython gives what was in the memory.
import _io


class Idle(_io._RawIOBase):
    def readinto(self, room):
        return len(room)


print Idle().read(16) == '\xf7' * 16
