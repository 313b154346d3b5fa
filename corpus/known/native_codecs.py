# Known difference: the common codecs are native, so tracebacks and tracing show no frames of the package encodings.
'\xff'.decode('utf-8')
