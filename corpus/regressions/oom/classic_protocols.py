class O:
 def __len__(self): return 3
 def __getitem__(self, i): return [1,2,3][i]
 def __call__(self): pass
 def __cmp__(self, o): return 0
 def __index__(self): return 1
 def __int__(self): return 1
import operator
print list(O()), callable(O()), O()[1:2], O()==1, [1,2][O()], operator.isSequenceType(O()), operator.isMappingType(O()), list(reversed(O())), operator.isNumberType(O()), '%d' % O()
