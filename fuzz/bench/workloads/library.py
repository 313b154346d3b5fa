# The pure-Python library, with the native modules under it.
import collections
import copy
import cPickle
import fractions
import heapq
import json
import pickle
import sys
import textwrap


def main():
    records = [{'id': i, 'name': 'user %d' % i, 'scores': [i / 4.0, i % 7], 'active': i % 2 == 0} for i in range(300)]
    total = 0
    for _ in range(4):
        total += json.loads(json.dumps(records)) == records
        total += pickle.loads(pickle.dumps(records, 2)) == cPickle.loads(cPickle.dumps(records, 2))
        total += len(copy.deepcopy(records))
        total += len(textwrap.wrap(' '.join(record['name'] for record in records), 30))
        recent, order = collections.deque(maxlen=50), collections.OrderedDict()
        for i in xrange(3000):
            recent.append(i * i % 101)
            order[i % 500] = order.pop(i * 7 % 500, 0) + 1
        total += sum(heapq.nlargest(5, collections.Counter(recent).elements())) + len(order)
    print total, sum(fractions.Fraction(1, n) for n in range(1, 400)).denominator % 1000003


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 30):
    main()
