# The offsets of nested buffers add up beyond the largest int.
import sys
M=sys.maxint
for a in [(2**62,-1,2**62,-1),(M,-1,1,-1),(M,5,1,-1),(M,5,M,2),(M,-1,0,-1),(M-1,0,1,0),(1,-1,M,3),(1,1,M,3)]:
    try: print a, repr(str(buffer(buffer('abc',a[0],a[1]),a[2],a[3])))
    except Exception as e: print a, repr(e)
