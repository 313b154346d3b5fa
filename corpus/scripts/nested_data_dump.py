import pprint


def flatten(value, prefix=''):
    if isinstance(value, dict):
        children = sorted(value.items())
    elif isinstance(value, list):
        children = enumerate(value)
    else:
        return [(prefix.lstrip('.'), value)]
    return [pair for key, child in children for pair in flatten(child, '%s.%s' % (prefix, key))]


cluster = {'name': 'staging', 'limits': {'cpu': 2.5, 'memory': 2 ** 32},
           'nodes': [{'host': 'n1', 'roles': ['web', 'cache']}, {'host': u'n2', 'roles': [], 'spare': None}]}
pprint.pprint(cluster, width=60)
pprint.pprint(cluster, depth=1)
for key, value in flatten(cluster):
    print key, '=', pprint.pformat(value)
print pprint.isreadable(cluster)
