# Reading, assigning and deleting slices of a list, for all small bounds.
bounds = None, -9, -3, -1, 0, 1, 3, 9
for step in None, 1, 2, 3, -1, -2, 2 ** 63, -2 ** 63:
    results = []
    for start in bounds:
        for stop in bounds:
            key = slice(start, stop, step)
            read, deleted, assigned, resized = range(6), range(6), range(6), range(6)
            del deleted[key]
            assigned[key] = 'abcdef'[key]
            try:
                resized[key] = resized
            except ValueError as error:
                resized = str(error)
            results.append((read[key], deleted, assigned, resized))
    print step, hash(repr(results)), results[12]
for key in slice(0, 1), slice(0, 4, 2), slice(0, 1, 0), slice('a'):
    try:
        range(6)[key] = 1
    except (TypeError, ValueError) as error:
        print error
# py27: each
