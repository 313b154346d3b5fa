# A buffered stream joins what a raw stream with no readall() of its own gives in pieces.
import _io


class Raw(_io._IOBase):
    def __init__(self, pieces):
        self.pieces = pieces

    def readable(self):
        return True

    def read(self):
        return self.pieces.pop(0)


for pieces in [''], [None], ['a', ''], ['a', 'bc', ''], ['a', 'bc', 'def', None], ['a', 1]:
    try:
        print repr(_io.BufferedReader(Raw(pieces)).read())
    except TypeError as error:
        print error
