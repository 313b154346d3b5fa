import pyexpat
class File(object):
    def __init__(self, result): self.result = result
    def read(self, size): return self.result
steps = [('Parse', ('', 0)), ('Parse', ('', 1)), ('ParseFile', (File(''),)), ('ParseFile', (File(None),))]
for first in steps:
    for second in steps:
        parser = pyexpat.ParserCreate()
        for name, args in first, second:
            try:
                getattr(parser, name)(*args)
            except (pyexpat.error, TypeError) as error:
                print error,
            print parser.ErrorByteIndex,
        print
