# Known difference: after an XML handler answers with no integer, no other is called, where CPython goes on and raises later.
import pyexpat
parser = pyexpat.ParserCreate()
seen = []
parser.NotStandaloneHandler = lambda: None
parser.EndElementHandler = seen.append
try:
    parser.Parse('<!DOCTYPE a SYSTEM "s"><a/>')
except TypeError:
    print seen
# py27: perturb=3 variant=1
