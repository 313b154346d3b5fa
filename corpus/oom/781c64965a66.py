# Known difference: StartDoctypeDeclHandler may be removed in the middle of the declaration, where CPython calls a null pointer.
import pyexpat
parser = pyexpat.ParserCreate()
parser.StartDoctypeDeclHandler = max
parser.Parse('<!DOCTYPE a ')
parser.StartDoctypeDeclHandler = None
print parser.Parse('><a/>', 1)
# py27: perturb=7 variant=3
