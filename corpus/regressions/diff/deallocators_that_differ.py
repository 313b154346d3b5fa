class Plain(object): pass
class Empty(object): __slots__ = ()
for statement in 'Plain.__bases__ = long,', 'Empty.__bases__ = complex,', 'Empty().__class__ = Plain', 'Plain().__class__ = Empty':
    try: exec statement
    except TypeError as error: print error
