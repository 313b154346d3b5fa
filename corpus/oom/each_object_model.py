# type is its own type, object is the root, and built-in types are static.
print type(type), type(object), type.__bases__, object.__bases__, isinstance(object, type), isinstance(type, object)
for kind in object, int, float, complex, tuple, list, slice:
    print kind.__name__, kind.__basicsize__, kind.__itemsize__, kind.__base__, kind.__flags__ >> 9 & 1
    try:
        kind.extra = 1
    except TypeError as error:
        print error
for base in object, int, tuple, list:
    for slots in None, (), ('a', 'b'):
        try:
            kind = type('Kind', (base,), {} if slots is None else {'__slots__': slots})
            print kind.__basicsize__, kind.__dictoffset__, kind.__weakrefoffset__, kind.__flags__ >> 9 & 1
        except TypeError as error:
            print error
kind = type('Kind', (), {})
print kind.__dict__['__dict__'].__doc__, kind.__weakref__.__doc__, iter([]).next.__doc__
# py27: each
