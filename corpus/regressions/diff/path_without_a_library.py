import sys
print len(sys.path) > 0
