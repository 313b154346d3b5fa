raise SystemExit(['a message', u'that is no number'])
