import sys

class Log:
    def __init__(self): self.parts = []
    def write(self, text): self.parts.append(text)

log = Log()
print >>log, 1, 'a\n', 'b\t', 'c ', '', u'd\u2003', None,
print log.parts, log.softspace
print >>log
print >>None, log.parts[-1:], log.softspace

class Nested:
    def __str__(self):
        print 'inside',
        return 'outside'
print 'before', Nested()

saved = sys.stdout
del sys.stdout
try:
    print 'lost'
except RuntimeError as error:
    sys.stdout = saved
    print error
exec compile('1 + 1\n', 'prompt', 'single')
# py27: perturb=16 variant=2
