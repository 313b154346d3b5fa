class Failing(object):
    @property
    def __class__(self): raise KeyError
class Classic: pass
class Claims(object): __bases__ = ()
for kind in int, (int, str), Classic, Claims():
    print isinstance(Failing(), kind)
