# A finaliser can bring its object back, and then runs again at its next death.
kept = []

class New(object):
    lives = 2
    def __del__(self):
        self.lives -= 1
        print 'new-style', self.lives
        if self.lives:
            kept.append(self)

class Old:
    lives = 2
    def __del__(self):
        self.lives -= 1
        print 'old-style', self.lives
        if self.lives:
            kept.append(self)

New()
Old()
print len(kept)
while kept:
    kept.pop()
