# Known difference: on a few calls CPython crashes or reads garbage, where py27 gives an answer.
# The others are the places in runtime/ that name this file, such as date.replace() on a datetime.
print repr(buffer('') * 2)
