/* The module pwd, which os.path needs to find a home folder. */
#include "runtime/objects/abstract.h"
#include "runtime/objects/list.h"
#include "runtime/objects/module.h"
#include "runtime/objects/structseq.h"

#include <pwd.h>

PY_STRUCT_SEQUENCE(PyPasswd_Type, "pwd.struct_passwd", "A user's account.", 7, "pw_name", "pw_passwd",
                   "pw_uid", "pw_gid", "pw_gecos", "pw_dir", "pw_shell");

static PyObject *account(const struct passwd *user) {
    return PyStructSequence_NewStealing(
        &PyPasswd_Type, Py_BuildValue("ssllsss", user->pw_name, user->pw_passwd, (long)user->pw_uid,
                                      (long)user->pw_gid, user->pw_gecos, user->pw_dir, user->pw_shell));
}

static PyObject *pwd_getpwuid(PyObject *self, const PyArg *args) {
    const struct passwd *user = args[0].i == (uid_t)args[0].i ? getpwuid((uid_t)args[0].i) : NULL;
    return user ? account(user) : PyErr_Format(PyExc_KeyError, "getpwuid(): uid not found: %ld", args[0].i);
}

static PyObject *pwd_getpwnam(PyObject *self, const PyArg *args) {
    const struct passwd *user = getpwnam(args[0].data);
    return user ? account(user)
                : PyErr_Format(PyExc_KeyError, "getpwnam(): name not found: %s", args[0].data);
}

static PyObject *pwd_getpwall(PyObject *self, const PyArg *args) {
    PyObject *users = PyList_New(0);
    setpwent();
    for (const struct passwd *user; users && (user = getpwent());) {
        if (PyList_AppendStealing(users, account(user)) < 0)
            Py_CLEAR(users);
    }
    endpwent();
    return users;
}

static PyMethodDef functions[] = {
    {"getpwuid", pwd_getpwuid, PY_PARSE, "(user: long) -> any"},
    {"getpwnam", pwd_getpwnam, PY_PARSE, "(name: cstr) -> any"},
    {"getpwall", pwd_getpwall, PY_FIXED, "() -> list"},
    {0},
};

static int populate(PyObject *module) {
    return PyModule_AddType(module, &PyPasswd_Type);
}

PY_MODULE(pwd) = {"pwd", "The users' accounts.", functions, populate, .host = true};
