# Known difference: Parse() from the parser's own handler is a RuntimeError, where CPython enters Expat twice.
import pyexpat
parser = pyexpat.ParserCreate()
parser.StartElementHandler = lambda name, attributes: parser.Parse('')
try:
    print parser.Parse('<a>')
except RuntimeError as error:
    print error
# py27: perturb=16 variant=10
