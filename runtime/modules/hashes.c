/* The modules _md5, _sha, _sha256 and _sha512, over Nettle. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/int.h"
#include "runtime/objects/module.h"
#include "runtime/objects/perturb.h"
#include "runtime/objects/perturb_details.h"
#include "runtime/objects/readonly.h"
#include "runtime/objects/str.h"

#include <nettle/base16.h>
#include <nettle/md5.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

typedef union {
    struct md5_ctx md5;
    struct sha1_ctx sha1;
    struct sha256_ctx sha256;
    struct sha512_ctx sha512;
} HashState;

typedef struct {
    PyObject_HEAD
    const struct nettle_hash *algorithm;
    const char *name;
    HashState state;
} HashObject;

#define AS_HASH(op) ((HashObject *)(op))

static PyObject *hash_update(PyObject *self, const PyArg *args) {
    if (Py_Charge(args[0].size / 16) < 0)
        return NULL;
    AS_HASH(self)->algorithm->update(&AS_HASH(self)->state, (size_t)args[0].size,
                                     (const uint8_t *)args[0].data);
    Py_RETURN_NONE;
}

static PyObject *hash_digest(PyObject *self, const PyArg *args) {
    const struct nettle_hash *algorithm = AS_HASH(self)->algorithm;
    HashState state = AS_HASH(self)->state;
    uint8_t digest[SHA512_DIGEST_SIZE] = {0};
    algorithm->digest(&state, algorithm->digest_size, digest);
    return PyString_FromStringAndSize((char *)digest, algorithm->digest_size);
}

static PyObject *hash_hexdigest(PyObject *self, const PyArg *args) {
    Py_AUTO PyObject *digest = hash_digest(self, args);
    if (!digest)
        return NULL;
    char text[BASE16_ENCODE_LENGTH(SHA512_DIGEST_SIZE)] = {0};
    base16_encode_update(text, (size_t)Py_SIZE(digest), (const uint8_t *)PyString_AS_STRING(digest));
    return PyString_FromStringAndSize(text, BASE16_ENCODE_LENGTH(Py_SIZE(digest)));
}

static PyObject *hash_copy(PyObject *self, const PyArg *args) {
    HashObject *copy = PyType_Alloc(Py_TYPE(self), 0);
    if (copy)
        *copy =
            (HashObject){copy->ob_base, AS_HASH(self)->algorithm, AS_HASH(self)->name, AS_HASH(self)->state};
    return (PyObject *)copy;
}

static PyObject *get_digest_size(PyObject *self, void *closure) {
    return PyInt_FromLong(AS_HASH(self)->algorithm->digest_size);
}

static PyObject *get_block_size(PyObject *self, void *closure) {
    return PyInt_FromLong(AS_HASH(self)->algorithm->block_size);
}

static PyMethodDef methods[] = {
    {"update", hash_update, PY_PARSE, "(data: bytes) -> None"},
    {"digest", hash_digest, PY_FIXED, "() -> str"},
    {"hexdigest", hash_hexdigest, PY_FIXED, "() -> str"},
    {"copy", hash_copy, PY_FIXED, "() -> self"},
    {0},
};

static PyObject *get_name(PyObject *self, void *closure) {
    if (Py_IsPerturbed(PY_FLAG_DETAIL) && py_perturbation.variant == 0)
        return PyDetail_Lack("name"); /* the manual does not mention it */
    return PyPerturb_ValueStealing(Py_IsPerturbed(PY_FLAG_DETAIL), PyString_FromString(AS_HASH(self)->name));
}

#define ATTRIBUTES(set_size)                                                                                 \
    {                                                                                                        \
        {"name", get_name}, {"block_size", get_block_size}, {"digest_size", get_digest_size, set_size},      \
            {"digestsize", get_digest_size, set_size}, {                                                     \
            0                                                                                                \
        }                                                                                                    \
    }
static const PyGetSetDef older_getset[] = ATTRIBUTES(NULL), sha2_getset[] = ATTRIBUTES(PyMember_Refuse);

static PyObject *hash_new(PyTypeObject *type, const struct nettle_hash *algorithm, const char *name,
                          const PyArg *args) {
    Py_AUTO HashObject *self = PyType_Alloc(type, 0);
    if (!self)
        return NULL;
    self->algorithm = algorithm;
    self->name = name;
    algorithm->init(&self->state);
    Py_AUTO PyObject *done = args[0].o ? hash_update((PyObject *)self, args) : Py_NewRef(Py_None);
    return done ? (PyObject *)take(self) : NULL;
}

#define HASH(algorithm, type_name, name, getset)                                                             \
    PY_TYPE(Py##algorithm##_Type) = {PY_TYPE_HEAD, .tp_name = type_name, .tp_basicsize = sizeof(HashObject), \
                                     .tp_methods = methods, .tp_getset = getset};                            \
    static PyObject *new_##algorithm(PyObject *self, const PyArg *args) {                                    \
        return hash_new(&Py##algorithm##_Type, &nettle_##algorithm, name, args);                             \
    }

HASH(md5, "_md5.md5", "MD5", older_getset)
HASH(sha1, "_sha.sha", "SHA1", older_getset)
HASH(sha224, "_sha256.sha224", "SHA224", sha2_getset)
HASH(sha256, "_sha256.sha256", "SHA256", sha2_getset)
HASH(sha384, "_sha512.sha384", "SHA384", sha2_getset)
HASH(sha512, "_sha512.sha512", "SHA512", sha2_getset)

#define CONSTRUCTOR(name, algorithm, style)                                                                  \
    { name, new_##algorithm, style, "new(string: bytes = _) -> any" }

static PyMethodDef md5_functions[] = {CONSTRUCTOR("new", md5, PY_PARSE), {0}};
static PyMethodDef sha1_functions[] = {CONSTRUCTOR("new", sha1, PY_KEYWORDS), {0}};
static PyMethodDef sha256_functions[] = {
    CONSTRUCTOR("sha256", sha256, PY_KEYWORDS), CONSTRUCTOR("sha224", sha224, PY_KEYWORDS), {0}};
static PyMethodDef sha512_functions[] = {
    CONSTRUCTOR("sha512", sha512, PY_KEYWORDS), CONSTRUCTOR("sha384", sha384, PY_KEYWORDS), {0}};

static int populate_md5(PyObject *module) {
    return PyModule_Add(module, "MD5Type", &Pymd5_Type) < 0
               ? -1
               : PyModule_AddInt(module, "digest_size", MD5_DIGEST_SIZE);
}

static int populate_sha1(PyObject *module) {
    if (PyModule_AddInt(module, "blocksize", 1) < 0 ||
        PyModule_AddInt(module, "digestsize", SHA1_DIGEST_SIZE) < 0)
        return -1;
    return PyModule_AddInt(module, "digest_size", SHA1_DIGEST_SIZE);
}

PY_MODULE(md5) = {"_md5", "The MD5 hash.", md5_functions, populate_md5};
PY_MODULE(sha1) = {"_sha", "The SHA-1 hash.", sha1_functions, populate_sha1};
PY_MODULE(sha256) = {"_sha256", "The SHA-224 and SHA-256 hashes.", sha256_functions};
PY_MODULE(sha512) = {"_sha512", "The SHA-384 and SHA-512 hashes.", sha512_functions};
