from __future__ import unicode_literals
print set().__getattribute__('__doc__')
