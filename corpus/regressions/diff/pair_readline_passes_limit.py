# IOBase.readline() bounds each read by the limit, and not by what is left of it.
import _io
print repr(_io.BufferedRWPair(_io.BytesIO('abcdefghij'), _io.BytesIO(), 4).readline(5))
