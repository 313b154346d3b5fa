import pipes
import shlex

SCRIPT = r'''
cp "my file.txt" backup/  # keep a copy
grep -e 'a b' -e c\ d notes
LANG=C sort -k2,2n
echo "never closed
'''


def parse(line):
    words = shlex.split(line, comments=True)
    variables = dict(word.split('=', 1) for word in words[:1] if '=' in word)
    return variables, words[len(variables):]


for line in SCRIPT.strip().splitlines():
    try:
        variables, words = parse(line)
    except ValueError as error:
        print 'cannot parse %r: %s' % (line, error)
        continue
    print variables, words
    print '  $', ' '.join(map(pipes.quote, words))
