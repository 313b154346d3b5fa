# A file cannot be closed while the print statement is asking an object for its text.
import os, sys


class Meddler(object):
    def __init__(self, action):
        self.action = action

    def __repr__(self):
        try:
            self.action()
        except IOError as error:
            return '<%s %r>' % (error, error.errno)
        return '<done>'


def leave(out):
    with out:
        pass


def nested(out):
    print >>out, 'inner',
    out.close()


for action in file.close, file.flush, leave, nested, lambda out: out.__init__(os.devnull, 'w'):
    for wrap in lambda item: item, lambda item: [item], lambda item: {1: (item,)}:
        sys.stdout.flush()
        out = os.fdopen(os.dup(1), 'w')
        print >>out, wrap(Meddler(lambda: action(out)))
        print >>out, out.closed
        out.close()

out = os.fdopen(os.dup(1), 'w')
try:
    print >>out, [Meddler(lambda: 1 / 0)]
except ZeroDivisionError:
    out.close()
print out.closed
sys.displayhook(Meddler(sys.stdout.close))
print Meddler(sys.stdout.close)
