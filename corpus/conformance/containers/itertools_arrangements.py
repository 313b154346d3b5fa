# Products, combinations and permutations of every small size.
from itertools import combinations, combinations_with_replacement, permutations, product


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


for size in range(5):
    for places in range(5):
        pool = 'abcd'[:size]
        for arrange in combinations, combinations_with_replacement, permutations:
            print ','.join(map(''.join, arrange(pool, places))), '|',
        print hash(tuple(product(pool, repeat=places)))

show('list(product())', 'list(product("ab", [1], repeat=2))', 'list(product(1, repeat=0))', 'product(repeat=-1)',
     'product([1], repeat=2 ** 62)', 'product(times=2)', 'list(permutations("ab", None))', 'permutations("", "a")',
     'combinations("", -1)', 'combinations(1, -1)', 'combinations("")')
