def show(source):
    try:
        print source, '->', repr(eval(source))
    except Exception as error:
        print source, '->', type(error).__name__, error
for source in '''
map(None, 'ab', [1]) | map(lambda a, b: (a, b), (1, 2, 3), 'x') | map(len) | map(len, 3)
filter(None, (0, 1, '', 'a')) | filter(str.isdigit, 'a1b2') | filter(None, u'ab') | filter(bool, xrange(3))
zip() | zip('ab', range(5)) | zip('a', 1) | reduce(max, []) | reduce(max, [], 4) | reduce(pow, [2, 3, 2])
max([]) | max(1) | max() | max('a', 'B', key=str.lower) | min([3, 1.0, 1]) | min(1, 2, order=3)
sum([.5, 1, 2L]) | sum(['a'], '') | sum([[1]], []) | any([]) | all([]) | all([1, 0])
sorted('bca', reverse=True) | sorted([1, 2], lambda a, b: b - a) | next(iter([]), 7) | next([]) | iter(1, 2)
range(3, -3, -2) | range(2**64, 2**64 + 2) | range(1, 2, 0) | range(1.5) | range(-2**63, 2**63 - 1)
'''.strip().replace('\n', ' | ').split(' | '):
    show(source)
# py27: each
