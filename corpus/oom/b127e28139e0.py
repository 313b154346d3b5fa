# Known difference: when read() gives ParseFile() too much, nothing is parsed, where CPython parses memory that it has not filled.
import pyexpat


class File(object):
    def read(self, size):
        return ' ' * (size + 1)


parser = pyexpat.ParserCreate()
try:
    parser.ParseFile(File())
except ValueError:
    print parser.ErrorCode
# py27: perturb=7 variant=4
