import heapq
from collections import Counter


def build(text):
    heap = [[count, [symbol, '']] for symbol, count in Counter(text).items()]
    heapq.heapify(heap)
    while len(heap) > 1:
        low, high = heapq.heappop(heap), heapq.heappop(heap)
        for bit, branch in ('0', low), ('1', high):
            for pair in branch[1:]:
                pair[1] = bit + pair[1]
        heapq.heappush(heap, [low[0] + high[0]] + low[1:] + high[1:])
    return dict(heap[0][1:])


text = 'she sells sea shells'
codes = build(text)
for symbol, code in sorted(codes.items(), key=lambda item: (len(item[1]), item[1])):
    print repr(symbol), code
bits = ''.join(codes[symbol] for symbol in text)
print len(bits), 'bits instead of', 8 * len(text)
print hex(int(bits, 2))
