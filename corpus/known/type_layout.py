# Known difference: the sizes, offsets and flags of a type are those of py27's own structures.
print type.__basicsize__, type.__dictoffset__, int.__flags__
