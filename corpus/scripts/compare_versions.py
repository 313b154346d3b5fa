import difflib

OLD = '''host = example.org
port = 80
workers = 4
timeout = 30
'''.splitlines()
NEW = '''host = example.org
port = 8080
workers = 4
timeout = 30
retries = 2
'''.splitlines()

for line in difflib.unified_diff(OLD, NEW, 'old.conf', 'new.conf', lineterm='', n=1):
    print line
print 'similarity %.2f' % difflib.SequenceMatcher(None, '\n'.join(OLD), '\n'.join(NEW)).ratio()
keys = [line.split()[0] for line in NEW]
for typo in 'wrokers', 'timout', 'colour':
    print typo, '->', difflib.get_close_matches(typo, keys)
