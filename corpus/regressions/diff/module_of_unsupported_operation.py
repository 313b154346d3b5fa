def observe(*values):
    for value in values:
        print repr(value)
import _io
try:
    _io.BytesIO().fileno()
except :
    0
import sys
observe(sys.exc_info()[0])
