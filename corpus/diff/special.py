class A(object):
    def __add__(s, o): return o
    def __del__(s): print "del"
class B:
    def __cmp__(s, o): return -1
print A() + 1, B() < 2, -7 // 2
