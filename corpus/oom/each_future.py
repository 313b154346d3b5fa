"doc"
from __future__ import division, unicode_literals, print_function
@a.b(1)
def f(): "doc"; print(1 / 2, end="")
# py27: each
