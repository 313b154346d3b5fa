import keyword
import token
import tokenize
from collections import Counter
from StringIO import StringIO

SOURCE = '''\
def clamp(value, low=0, high=1.0):
    # Keep it in range.
    if value < low:
        return low
    return min(value, high)
'''

kinds, names = Counter(), Counter()
for kind, text, start, end, line in tokenize.generate_tokens(StringIO(SOURCE).readline):
    kinds[token.tok_name[kind]] += 1
    if kind == token.NAME and not keyword.iskeyword(text):
        names[text] += 1
for kind, count in sorted(kinds.items()):
    print kind.lower().ljust(10), count
print names.most_common(2)
