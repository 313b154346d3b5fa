# At exit, names that start with one underscore go first, and then the rest in the dict's order.
import sys
class Loud(object):
    def __init__(self, name):
        self.name = name
    def __del__(self, write=sys.stdout.write):
        write('del %s\n' % self.name)
alpha = Loud('alpha')
_hidden = Loud('_hidden')
zeta = Loud('zeta')
__double = Loud('__double')
beta = [Loud('beta 0'), Loud('beta 1')]
def leave():
    print 'exitfunc'
sys.exitfunc = leave
print 'end of the program',
# py27: each
