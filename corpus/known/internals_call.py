# Known difference: sizes, spare capacity, reference counts and the heap are those of py27's own structures.
import _collections, array
print _collections.deque().__sizeof__(), array.array('i', range(3)).__sizeof__()
