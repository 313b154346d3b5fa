# Known difference: py27 has other native types, so the subclasses of a native type differ.
print [subclass.__name__ for subclass in object.__subclasses__()]
# py27: each perturb=16 variant=3
