import itertools
import random
from collections import Counter, namedtuple

Card = namedtuple('Card', ['rank', 'suit'])
RANKS = '23456789TJQKA'
NAMES = {(4, 1): 'four of a kind', (3, 2): 'full house', (3, 1, 1): 'three of a kind',
         (2, 2, 1): 'two pairs', (2, 1, 1, 1): 'a pair'}


def describe(hand):
    shape = tuple(sorted(Counter(card.rank for card in hand).values(), reverse=True))
    return NAMES.get(shape, 'nothing')


random.seed(2014)
deck = [Card(*pair) for pair in itertools.product(RANKS, 'cdhs')]
random.shuffle(deck)
for player in 'North', 'East', 'South', 'West':
    hand = sorted((deck.pop() for _ in range(5)), key=lambda card: RANKS.index(card.rank))
    print player.ljust(6), ' '.join(map(''.join, hand)), describe(hand)
print len(deck), 'cards left, the top one is', deck[-1]
