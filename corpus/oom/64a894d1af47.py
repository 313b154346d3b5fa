# Known difference: no encoding is looked up once an XML handler has failed, where CPython tries with the exception set.
import pyexpat
parser = pyexpat.ParserCreate()
parser.XmlDeclHandler = 0
try:
    parser.Parse('<?xml version="1.0" encoding="latin-1"?>')
except TypeError:
    print parser.ErrorCode
# py27: perturb=7 variant=2
