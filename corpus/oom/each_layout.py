if a:
	if (b,
  c): pass
	elif d: \
  e
# note
else:
    f; g;
# py27: each
