from __future__ import unicode_literals
print set().__getattribute__('__doc__')
# py27: each perturb=16 variant=8
