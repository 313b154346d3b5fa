# Known difference: a traceback shows no frame of pyexpat's C source between Parse() and a handler.
import pyexpat, sys
parser = pyexpat.ParserCreate()
parser.StartElementHandler = lambda name, attributes: 1 / 0
try:
    parser.Parse('<a/>')
except ZeroDivisionError:
    print sys.exc_info()[2].tb_next.tb_frame.f_code.co_name
