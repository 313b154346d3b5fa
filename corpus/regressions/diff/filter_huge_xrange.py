print filter(lambda value: value, xrange(5, 9223372036854775807))
