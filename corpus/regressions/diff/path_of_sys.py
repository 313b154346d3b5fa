import sys
print reload(sys).path
