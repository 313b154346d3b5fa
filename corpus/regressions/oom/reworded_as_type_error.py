print map(ord, "ab"), reduce(max, [1, 2]), map(None, (1,), {2: 3})
