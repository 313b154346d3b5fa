class K(object):
 def __hash__(self): return 1
 def __eq__(self, o): return True
print cmp({K():1},{K():1}), {K():1}=={K():1}, {K():1}.get(K())
