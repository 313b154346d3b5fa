import sys
class Stream:
    def write(self, text): print repr(text)
sys.stderr = Stream()
sys.excepthook(SyntaxError, SyntaxError('m', ('f', 3, 2, 'ab')), None)
class Own(Exception): pass
sys.excepthook(Own, Own('words'), None)
# py27: perturb=15 variant=1
