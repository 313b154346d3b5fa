# The order in which the arguments of a call with * or ** die.
class Mortal:
    def __init__(self, tag):
        self.tag = tag
    def __del__(self):
        print self.tag,
def accept(*values, **named):
    print 'called',
for function in accept, int:
    for call in ("Mortal(1), Mortal(2), **{'a': Mortal(3)}", "Mortal(1), **{0: Mortal(2)}",
                 "Mortal(1), a=Mortal(2), *[Mortal(3), Mortal(4)], **{'b': Mortal(5)}",
                 "*(Mortal(1), Mortal(2)), **{'a': Mortal(3)}", "Mortal(1), *iter([Mortal(2)])"):
        try:
            eval('function(%s)' % call)
        except TypeError:
            print 'refused',
        print
# py27: each
