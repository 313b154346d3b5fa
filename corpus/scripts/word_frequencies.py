import re
import string
from collections import Counter, defaultdict

TEXT = """The night was dark, and the thing on the stair was still. Listen: the house
was silent, and the rats in the loft were still too. A star fell; the night went on."""
COMMON = frozenset('the a and was on in'.split())

words = TEXT.lower().translate(None, string.punctuation).split()
counts = Counter(word for word in words if word not in COMMON)
print len(words), 'words in', len(re.findall(r'[.!?]', TEXT)), 'sentences'
for word, count in counts.most_common(5):
    print '{:<8}{}'.format(word, '#' * count)

anagrams = defaultdict(set)
for word in counts:
    anagrams[''.join(sorted(word))].add(word)
for key in sorted(anagrams):
    if len(anagrams[key]) > 1:
        print ' = '.join(sorted(anagrams[key]))
