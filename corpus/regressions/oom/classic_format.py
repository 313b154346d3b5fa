class O:
 def m(self): return 1
 def __format__(self, s): return 'f'
 def __unicode__(self): return u'u'
print O().m(), format(O()), unicode(O())
