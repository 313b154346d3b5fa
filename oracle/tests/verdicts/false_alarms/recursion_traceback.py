# CPython counts three levels of recursion for each of these calls, so its traceback is far shorter.
class Endless(object):
    def __getattribute__(self, name):
        return self.other
print "before"
Endless().first
