from __future__ import division, print_function

import bisect
import math

SCORES = {'Ann': 91, 'Raj': 78, 'Mei': 85, 'Tom': 59, 'Ola': 66, 'Ivo': 78}


def grade(score):
    return 'FDCBA'[bisect.bisect([60, 70, 80, 90], score)]


values = sorted(SCORES.values())
mean = math.fsum(values) / len(values)
deviation = math.sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1))
for name in sorted(SCORES, key=lambda name: (-SCORES[name], name)):
    print(name, SCORES[name], grade(SCORES[name]), '{:+.2f}'.format((SCORES[name] - mean) / deviation), sep='\t')
print('mean', mean)
print('median', (values[2] + values[3]) / 2)
print('deviation', round(deviation, 3))
