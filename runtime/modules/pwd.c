/* The module pwd, which os.path needs to find a home folder. */
#include "runtime/modules/posix/posix.h"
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
    id_t id = 0;
    if (PyPosix_ReadId(args[0].o, "user", &id) < 0)
        return PyErr_Catch(PyExc_OverflowError) ? PyErr_Format(PyExc_KeyError, "getpwuid(): uid not found")
                                                : NULL;
    const struct passwd *user = getpwuid(id);
    return user ? account(user) : PyErr_Format(PyExc_KeyError, "getpwuid(): uid not found: %u", id);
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
    {"getpwuid", pwd_getpwuid, PY_PARSE, "(user: integer) -> any"},
    {"getpwnam", pwd_getpwnam, PY_PARSE, "(name: cstr) -> any"},
    {"getpwall", pwd_getpwall, PY_FIXED, "() -> list"},
    {0},
};

static int populate(PyObject *module) {
    return PyModule_AddType(module, &PyPasswd_Type) < 0
               ? -1
               : PyModule_Add(module, "struct_pwent", &PyPasswd_Type);
}

PY_MODULE(pwd) = {"pwd", "The users' accounts.", functions, populate, .host = true};
