# Known difference: the common codecs are native, so a traceback shows no frame of the package encodings.
'\xff'.decode('utf-8')
