# The tuple has 2**60 paths, so matching must be charged.
classes = ()
for _ in range(60):
    classes = (classes, classes)
try:
    raise KeyError
except classes:
    pass
