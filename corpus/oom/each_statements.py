from ..a import (b as c, d,)
import e.f as g
print >>h, i,
exec j in k, l
assert m, n
raise o, p, q
del r[s:t, ..., ::u], v.w
# py27: each
