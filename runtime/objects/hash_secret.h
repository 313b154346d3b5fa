/* The secret that -R and PYTHONHASHSEED mix into the hash of every str, unicode and buffer. It is zero unless
 * the command line sets it, before PyCore_Start. */
#pragma once

typedef struct {
    unsigned long prefix, suffix;
    int flag; /* sys.flags.hash_randomization */
} PyHashSecret;

extern PyHashSecret py_hash_secret;
