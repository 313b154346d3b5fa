# -*- coding: latin-1 -*-
s = u"é"
# py27: each
