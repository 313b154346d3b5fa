import pyexpat
parser = pyexpat.ParserCreate()
parser.EndElementHandler = 0
try:
    parser.Parse('<a/>')
except TypeError:
    print parser.ErrorCode
