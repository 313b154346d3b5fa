/* The module _random: the Mersenne Twister MT19937, seeded so that its sequences equal CPython's. */
#include "runtime/core/memory.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/float.h"
#include "runtime/objects/int.h"
#include "runtime/objects/long.h"
#include "runtime/objects/module.h"
#include "runtime/objects/number.h"
#include "runtime/objects/tuple.h"
#include "runtime/objects/type.h"

#include <time.h>

enum { WORDS = 624, MIDDLE = 397, WORD_BITS = 32 };
static const uint32_t top_bit = 0x80000000;

typedef struct {
    uint32_t words[WORDS];
    long used;
} Twister;

typedef struct {
    PyObject_HEAD
    Twister twister;
} RandomObject;

#define TWISTER(op) (&((RandomObject *)(op))->twister)

static void twist(Twister *twister) {
    uint32_t *words = twister->words;
    for (int i = 0; i < WORDS; i++) {
        uint32_t joined = (words[i] & top_bit) | (words[(i + 1) % WORDS] & ~top_bit);
        words[i] = words[(i + MIDDLE) % WORDS] ^ joined >> 1 ^ (joined & 1 ? 0x9908b0df : 0);
    }
    twister->used = 0;
}

static uint32_t next_word(Twister *twister) {
    if (twister->used >= WORDS)
        twist(twister);
    uint32_t word = twister->words[twister->used++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

static uint32_t spread(uint32_t word, uint32_t factor) {
    return (word ^ word >> 30) * factor;
}

static void seed_with_word(Twister *twister, uint32_t seed) {
    twister->words[0] = seed;
    for (uint32_t i = 1; i < WORDS; i++)
        twister->words[i] = spread(twister->words[i - 1], 1812433253) + i;
    twister->used = WORDS;
}

/* Mixes the word before *at into it, and moves on around the state. */
static void stir(uint32_t *words, int *at, uint32_t factor, uint32_t addend) {
    words[*at] = (words[*at] ^ spread(words[*at - 1], factor)) + addend;
    if (++*at == WORDS) {
        words[0] = words[WORDS - 1];
        *at = 1;
    }
}

/* The key is the magnitude of an integer, in words. */
static int seed_with_key(Twister *twister, PyObject *key) {
    Py_ssize_t count = Py_MAX((PyLong_BitLength(key) + WORD_BITS - 1) / WORD_BITS, 1);
    if (Py_Charge((count + 3 * WORDS) / 16) < 0)
        return -1;
    seed_with_word(twister, 19650218);
    int at = 1;
    for (Py_ssize_t turn = 0; turn < Py_MAX(count, WORDS); turn++) {
        Py_ssize_t index = turn % count;
        stir(twister->words, &at, 1664525,
             (uint32_t)(PyLong_Bits(key, index * WORD_BITS, WORD_BITS) + index));
    }
    for (int turn = 1; turn < WORDS; turn++)
        stir(twister->words, &at, 1566083941, -(uint32_t)at);
    twister->words[0] = top_bit;
    return 0;
}

static PyObject *key_from_hash(PyObject *op) {
    unsigned long address_hashes = py_budget.address_hashes;
    long hash = Py_ShowHash(PyObject_Hash(op), address_hashes);
    return hash == -1 ? NULL : PyLong_FromUnsignedLong((unsigned long)hash);
}

static PyObject *random_seed(PyObject *self, const PyArg *args) {
    PyObject *seed = args[0].o;
    if (!seed || seed == Py_None) {
        if (Py_RequireHost() < 0)
            return NULL;
        seed_with_word(TWISTER(self), (uint32_t)time(NULL));
        Py_RETURN_NONE;
    }
    Py_AUTO PyObject *key = PyInteger_Check(seed) ? Py_NewRef(seed) : key_from_hash(seed);
    return key ? Py_NoneUnlessFailed(seed_with_key(TWISTER(self), key)) : NULL;
}

static PyObject *random_new(PyObject *type, const PyArg *args) {
    Py_AUTO PyObject *self = PyType_Alloc((PyTypeObject *)type, 0);
    Py_AUTO PyObject *seeded = self ? random_seed(self, args) : NULL;
    return seeded ? take(self) : NULL;
}

static PyObject *random_random(PyObject *self, const PyArg *args) {
    uint64_t high = next_word(TWISTER(self)) >> 5, low = next_word(TWISTER(self)) >> 6;
    return PyFloat_FromDouble((double)(high << 26 | low) * 0x1p-53);
}

static PyObject *random_getrandbits(PyObject *self, const PyArg *args) {
    long bits = args[0].i, count = (bits + WORD_BITS - 1) / WORD_BITS;
    if (bits <= 0)
        return PyErr_Format(PyExc_ValueError, "number of bits must be greater than zero");
    Py_AUTO_MEM uint32_t *words = PyMem_New(uint32_t, count);
    if (!words)
        return NULL;
    for (long i = 0; i < count; i++)
        words[i] = next_word(TWISTER(self));
    words[count - 1] >>= count * WORD_BITS - bits;
    return PyLong_FromByteArray((unsigned char *)words, (size_t)count * sizeof *words, true, false);
}

static PyObject *random_getstate(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *state = PyTuple_New(WORDS + 1);
    for (int i = 0; state && i <= WORDS; i++) {
        if (!(PyTuple_ITEMS(state)[i] =
                  PyLong_FromLong(i < WORDS ? TWISTER(self)->words[i] : TWISTER(self)->used)))
            return NULL;
    }
    return take(state);
}

static PyObject *random_setstate(PyObject *self, const PyArg *args) {
    PyObject *state = args[0].o;
    if (!PyTuple_Check(state))
        return PyErr_Format(PyExc_TypeError, "state vector must be a tuple");
    if (Py_SIZE(state) != WORDS + 1)
        return PyErr_Format(PyExc_ValueError, "state vector is the wrong size");
    if (Py_Charge(WORDS / 16) < 0)
        return NULL;
    Twister twister;
    for (int i = 0; i < WORDS; i++) {
        twister.words[i] = (uint32_t)PyLong_AsUnsignedLong(PyTuple_ITEMS(state)[i]);
        if (PyErr_Occurred())
            return NULL;
    }
    twister.used = PyLong_AsLong(PyTuple_ITEMS(state)[WORDS]);
    if (twister.used < 0 || twister.used > WORDS)
        return PyErr_Occurred() ? NULL : PyErr_Format(PyExc_ValueError, "invalid state");
    *TWISTER(self) = twister;
    Py_RETURN_NONE;
}

/* Shuffles the state as `n` says, and adds a different amount to each word. */
static PyObject *random_jumpahead(PyObject *self, const PyArg *args) {
    if (!PyInteger_Check(args[0].o))
        return PyErr_Format(PyExc_TypeError, "jumpahead requires an integer, not '%s'",
                            Py_TYPE_NAME(args[0].o));
    if (Py_Charge(WORDS) < 0)
        return NULL;
    uint32_t *words = TWISTER(self)->words, any = 0;
    for (int i = WORDS - 1; i > 1; i--) {
        Py_AUTO PyObject *divisor = PyInt_FromLong(i);
        Py_AUTO PyObject *remainder = divisor ? PyNumber_Remainder(args[0].o, divisor) : NULL;
        long other = remainder ? PyInt_AsLong(remainder) : -1;
        if (other < 0 || other >= WORDS)
            return PyErr_Occurred()
                       ? NULL
                       : PyErr_Format(PyExc_ValueError, "jumpahead got a remainder out of range");
        uint32_t word = words[i];
        words[i] = words[other];
        words[other] = word;
    }
    for (uint32_t i = 1; i < WORDS; i++)
        any |= words[i] += i + 1;
    words[0] = any ? words[0] + 1 : top_bit;
    TWISTER(self)->used = WORDS;
    Py_RETURN_NONE;
}

static void random_check(PyObject *self) {
    Py_ASSERT(TWISTER(self)->used >= 0 && TWISTER(self)->used <= WORDS);
}

static PyMethodDef random_methods[] = {
    {"random", random_random, PY_FIXED, "() -> float"},
    {"seed", random_seed, PY_UNPACK, "(n: any = _) -> None"},
    {"getstate", random_getstate, PY_FIXED, "() -> tuple"},
    {"setstate", random_setstate, PY_FIXED, "(state: sequence) -> None"},
    {"jumpahead", random_jumpahead, PY_FIXED, "(n: integer) -> None"},
    {"getrandbits", random_getrandbits, PY_PARSE, "(k: int) -> long"},
    {0},
};

PY_TYPE(PyRandom_Type) = {
    PY_TYPE_HEAD,
    .tp_name = "_random.Random",
    .tp_doc = "A generator of pseudo-random numbers.",
    .tp_basicsize = sizeof(RandomObject),
    .tp_flags = Py_TPFLAGS_BASETYPE,
    .tp_dealloc = PyObject_Free,
    .tp_check = random_check,
    .tp_new = PY_NATIVE("Random", random_new, PY_UNPACK | PY_SUBCLASS_KEYWORDS, "seed(n: any = _) -> self"),
    .tp_getattro = PyObject_GenericGetAttr,
    .tp_methods = random_methods,
};

static int populate(PyObject *module) {
    return PyModule_AddType(module, &PyRandom_Type);
}

PY_MODULE(_random) = {"_random", "The generator behind the module random.", NULL, populate};
