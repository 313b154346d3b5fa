# Known difference: SetBase() in the handler of held-back text leaves the name of a skipped entity whole, where CPython overwrites it.
import pyexpat
parser = pyexpat.ParserCreate()
parser.buffer_text = True
parser.CharacterDataHandler = lambda text: parser.SetBase('base')
seen = []
parser.SkippedEntityHandler = lambda name, is_parameter: seen.append(name)
parser.Parse('<!DOCTYPE a SYSTEM "s"><a>text&skipped;</a>', 1)
print seen
# py27: perturb=6 variant=5
