# explore: __builtin__.str $r.find
# one of:
n = 2**31
n = 2**63 - 1
n = -2**63
# one of:
'ab'.find('a', n)
'ab'.find('a', n, n)
