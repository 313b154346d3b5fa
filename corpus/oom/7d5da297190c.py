# Known difference: the parser of a general entity makes none for a parameter entity, where CPython makes one that corrupts Expat's memory.
import pyexpat
general = pyexpat.ParserCreate().ExternalEntityParserCreate('name')
try:
    print type(general.ExternalEntityParserCreate(None))
except ValueError as error:
    print error
# py27: perturb=5 variant=1
