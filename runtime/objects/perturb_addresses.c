/* Other addresses, and with them other ids, default reprs, hashes and orders of objects. */
#include "runtime/objects/perturb.h"

#include "runtime/core/errors.h"
#include "runtime/core/lifecycle.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/int.h"
#include "runtime/objects/list.h"

/* These variants do what an allocator may, and what scrambling seldom would. The others keep nothing of an
 * address but its alignment. */
enum {
    REVERSES,
    NEVER_REUSES = 2, /* the id of a dead object */
    REUSES,           /* such an id whenever it can */
    COLLIDES,         /* all have one repr and one hash, as objects may that live one after another */
    ASCENDS,          /* in the order in which the program first sees them */
    DESCENDS,
};
enum { SPACING = 16 };

/* A dict of the ids that were handed out, by address, and a list of the objects that have them. */
static PyObject *identities PY_ROOT;
static PyObject *identified PY_ROOT;
static const void *seen[1024];
static size_t seen_count;

PY_HOOK(PY_AT_RESET, forget_seen_addresses) {
    seen_count = 0;
}

static uintptr_t address_by_first_sight(const void *pointer) {
    size_t i = 0;
    while (i < seen_count && seen[i] != pointer)
        i++;
    if (i == Py_COUNT(seen))
        return (uintptr_t)pointer;
    seen[i] = pointer;
    seen_count += i == seen_count;
    return SPACING * (i + 1);
}

uintptr_t Py_UniqueAddress(const void *pointer) {
    const uintptr_t user_space = ((uintptr_t)1 << 47) - 8;
    if (!Py_FlagAndPerturb(PY_FLAG_ADDRESS))
        return (uintptr_t)pointer;
    switch (py_perturbation.variant) {
    case REVERSES:
        return ~(uintptr_t)pointer & user_space;
    case ASCENDS:
        return address_by_first_sight(pointer);
    case DESCENDS:
        return ~address_by_first_sight(pointer) & user_space;
    default:
        return Py_Scramble((uintptr_t)pointer) & user_space;
    }
}

static bool addresses_collide(void) {
    return Py_IsPerturbed(PY_FLAG_ADDRESS) && py_perturbation.variant == COLLIDES;
}

const void *Py_ShowAddress(const void *pointer) {
    return (const void *)Py_UniqueAddress(addresses_collide() ? NULL : pointer);
}

/* Takes the id of a recent object that only `identified` still holds, or else makes a new one. */
static PyObject *choose_identity(bool reuses) {
    enum { RECENT = 4 };
    for (Py_ssize_t i = Py_SIZE(identified) - 1; reuses && i >= Py_MAX(Py_SIZE(identified) - RECENT, 0);
         i--) {
        if (Py_REFCNT(PyList_ITEMS(identified)[i]) > 1)
            continue;
        Py_AUTO PyObject *address = PyInt_FromLong((intptr_t)PyList_ITEMS(identified)[i]);
        Py_AUTO PyObject *id = address ? Py_XNewRef(PyDict_LendQuietly(identities, address)) : NULL;
        if (!address || id)
            return !id || PyDict_DelItem(identities, address) < 0 ? NULL : take(id);
    }
    return PyInt_FromLong(SPACING * (Py_SIZE(identified) + 1));
}

PyObject *Py_ShowIdentity(PyObject *op) {
    uintptr_t shown = Py_UniqueAddress(op);
    unsigned variant = py_perturbation.variant;
    if (!Py_IsPerturbed(PY_FLAG_ADDRESS) || (variant != NEVER_REUSES && variant != REUSES))
        return PyInt_FromLong((intptr_t)shown);
    if ((!identities && !(identities = PyDict_New())) || (!identified && !(identified = PyList_New(0))))
        return NULL;
    Py_AUTO PyObject *address = PyInt_FromLong((intptr_t)op);
    Py_AUTO PyObject *id = address ? Py_XNewRef(PyDict_LendQuietly(identities, address)) : NULL;
    if (!address || id)
        return take(id);
    id = choose_identity(variant == REUSES);
    return !id || PyList_Append(identified, op) < 0 || PyDict_SetItem(identities, address, id) < 0 ? NULL
                                                                                                   : take(id);
}

long Py_ShowHash(long hash, unsigned long address_hashes) {
    bool perturbs = py_budget.address_hashes != address_hashes && Py_FlagAndPerturb(PY_FLAG_ADDRESS);
    if (hash == -1 || !(perturbs || Py_IsPerturbed(PY_FLAG_ORDER)))
        return hash;
    hash = perturbs && addresses_collide() ? 0 : hash;
    long other = py_perturbation.variant ? (long)Py_Scramble(hash) : ~hash;
    return other == -1 ? -2 : other;
}
