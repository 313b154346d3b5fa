# Known difference: a traceback shows no frame of pyexpat's C source between Parse() and a native handler.
import pyexpat, sys
parser = pyexpat.ParserCreate()
parser.StartElementHandler = len
try:
    parser.Parse('<a/>')
except TypeError:
    print sys.exc_info()[2].tb_next is None
