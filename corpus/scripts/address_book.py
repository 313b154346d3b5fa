import json
from collections import OrderedDict

TEXT = '''[
  {"name": "Zo\\u00eb", "phones": ["555-0101"], "age": 31, "vip": true},
  {"name": "Bob", "phones": [], "age": null, "vip": false}
]'''


def load(text):
    return json.loads(text, object_pairs_hook=OrderedDict)


people = load(TEXT)
people[1]['phones'].append('555-0199')
for person in people:
    print person['name'].encode('utf-8'), person.keys()
print json.dumps(people[1], indent=2, separators=(',', ': '))
print json.dumps(people[0], sort_keys=True)
try:
    load('{"name": "Eve",}')
except ValueError as error:
    print 'bad file:', error
