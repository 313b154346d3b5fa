# What _internals shows of the pools and tables.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _internals as inside
table = dict.fromkeys(range(6))
del table[3]
t(inside.pools), t(inside.totals), t(inside.take_marks)
t(inside.dict_slots, table), t(inside.dict_counts, table)
t(inside.list_capacity, [1]), t(inside.intern_state, 'a'), t(inside.intern_state, 'a b' * 9)
# py27: perturb=16 variant=5
