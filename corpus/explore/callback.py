# explore: __builtin__.list $r.count
class Any(object):
    def __eq__(self, other): return hook(False, True, NotImplemented)
a = [Any(), Any()]
a.count(1)
