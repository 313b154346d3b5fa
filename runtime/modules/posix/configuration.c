/* The functions of posix that ask for the system's limits and options, by name or by number. */
#include "runtime/modules/constants.h"
#include "runtime/modules/posix/posix.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/str.h"

#include <errno.h>
#include <unistd.h>

#define N(name)                                                                                              \
    { #name, _##name }
static const PyIntConstant system_names[] = {
    N(SC_2_CHAR_TERM),
    N(SC_2_C_BIND),
    N(SC_2_C_DEV),
    N(SC_2_C_VERSION),
    N(SC_2_FORT_DEV),
    N(SC_2_FORT_RUN),
    N(SC_2_LOCALEDEF),
    N(SC_2_SW_DEV),
    N(SC_2_UPE),
    N(SC_2_VERSION),
    N(SC_AIO_LISTIO_MAX),
    N(SC_AIO_MAX),
    N(SC_AIO_PRIO_DELTA_MAX),
    N(SC_ARG_MAX),
    N(SC_ASYNCHRONOUS_IO),
    N(SC_ATEXIT_MAX),
    N(SC_AVPHYS_PAGES),
    N(SC_BC_BASE_MAX),
    N(SC_BC_DIM_MAX),
    N(SC_BC_SCALE_MAX),
    N(SC_BC_STRING_MAX),
    N(SC_CHARCLASS_NAME_MAX),
    N(SC_CHAR_BIT),
    N(SC_CHAR_MAX),
    N(SC_CHAR_MIN),
    N(SC_CHILD_MAX),
    N(SC_CLK_TCK),
    N(SC_COLL_WEIGHTS_MAX),
    N(SC_DELAYTIMER_MAX),
    N(SC_EQUIV_CLASS_MAX),
    N(SC_EXPR_NEST_MAX),
    N(SC_FSYNC),
    N(SC_GETGR_R_SIZE_MAX),
    N(SC_GETPW_R_SIZE_MAX),
    N(SC_INT_MAX),
    N(SC_INT_MIN),
    N(SC_IOV_MAX),
    N(SC_JOB_CONTROL),
    N(SC_LINE_MAX),
    N(SC_LOGIN_NAME_MAX),
    N(SC_LONG_BIT),
    N(SC_MAPPED_FILES),
    N(SC_MB_LEN_MAX),
    N(SC_MEMLOCK),
    N(SC_MEMLOCK_RANGE),
    N(SC_MEMORY_PROTECTION),
    N(SC_MESSAGE_PASSING),
    N(SC_MQ_OPEN_MAX),
    N(SC_MQ_PRIO_MAX),
    N(SC_NGROUPS_MAX),
    N(SC_NL_ARGMAX),
    N(SC_NL_LANGMAX),
    N(SC_NL_MSGMAX),
    N(SC_NL_NMAX),
    N(SC_NL_SETMAX),
    N(SC_NL_TEXTMAX),
    N(SC_NPROCESSORS_CONF),
    N(SC_NPROCESSORS_ONLN),
    N(SC_NZERO),
    N(SC_OPEN_MAX),
    N(SC_PAGESIZE),
    N(SC_PAGE_SIZE),
    N(SC_PASS_MAX),
    N(SC_PHYS_PAGES),
    N(SC_PII),
    N(SC_PII_INTERNET),
    N(SC_PII_INTERNET_DGRAM),
    N(SC_PII_INTERNET_STREAM),
    N(SC_PII_OSI),
    N(SC_PII_OSI_CLTS),
    N(SC_PII_OSI_COTS),
    N(SC_PII_OSI_M),
    N(SC_PII_SOCKET),
    N(SC_PII_XTI),
    N(SC_POLL),
    N(SC_PRIORITIZED_IO),
    N(SC_PRIORITY_SCHEDULING),
    N(SC_REALTIME_SIGNALS),
    N(SC_RE_DUP_MAX),
    N(SC_RTSIG_MAX),
    N(SC_SAVED_IDS),
    N(SC_SCHAR_MAX),
    N(SC_SCHAR_MIN),
    N(SC_SELECT),
    N(SC_SEMAPHORES),
    N(SC_SEM_NSEMS_MAX),
    N(SC_SEM_VALUE_MAX),
    N(SC_SHARED_MEMORY_OBJECTS),
    N(SC_SHRT_MAX),
    N(SC_SHRT_MIN),
    N(SC_SIGQUEUE_MAX),
    N(SC_SSIZE_MAX),
    N(SC_STREAM_MAX),
    N(SC_SYNCHRONIZED_IO),
    N(SC_THREADS),
    N(SC_THREAD_ATTR_STACKADDR),
    N(SC_THREAD_ATTR_STACKSIZE),
    N(SC_THREAD_DESTRUCTOR_ITERATIONS),
    N(SC_THREAD_KEYS_MAX),
    N(SC_THREAD_PRIORITY_SCHEDULING),
    N(SC_THREAD_PRIO_INHERIT),
    N(SC_THREAD_PRIO_PROTECT),
    N(SC_THREAD_PROCESS_SHARED),
    N(SC_THREAD_SAFE_FUNCTIONS),
    N(SC_THREAD_STACK_MIN),
    N(SC_THREAD_THREADS_MAX),
    N(SC_TIMERS),
    N(SC_TIMER_MAX),
    N(SC_TTY_NAME_MAX),
    N(SC_TZNAME_MAX),
    N(SC_T_IOV_MAX),
    N(SC_UCHAR_MAX),
    N(SC_UINT_MAX),
    N(SC_UIO_MAXIOV),
    N(SC_ULONG_MAX),
    N(SC_USHRT_MAX),
    N(SC_VERSION),
    N(SC_WORD_BIT),
    N(SC_XBS5_ILP32_OFF32),
    N(SC_XBS5_ILP32_OFFBIG),
    N(SC_XBS5_LP64_OFF64),
    N(SC_XBS5_LPBIG_OFFBIG),
    N(SC_XOPEN_CRYPT),
    N(SC_XOPEN_ENH_I18N),
    N(SC_XOPEN_LEGACY),
    N(SC_XOPEN_REALTIME),
    N(SC_XOPEN_REALTIME_THREADS),
    N(SC_XOPEN_SHM),
    N(SC_XOPEN_UNIX),
    N(SC_XOPEN_VERSION),
    N(SC_XOPEN_XCU_VERSION),
    N(SC_XOPEN_XPG2),
    N(SC_XOPEN_XPG3),
    N(SC_XOPEN_XPG4),
    {0},
};
static const PyIntConstant path_names[] = {
    N(PC_ASYNC_IO),  N(PC_CHOWN_RESTRICTED), N(PC_FILESIZEBITS), N(PC_LINK_MAX), N(PC_MAX_CANON),
    N(PC_MAX_INPUT), N(PC_NAME_MAX),         N(PC_NO_TRUNC),     N(PC_PATH_MAX), N(PC_PIPE_BUF),
    N(PC_PRIO_IO),   N(PC_SOCK_MAXBUF),      N(PC_SYNC_IO),      N(PC_VDISABLE), {0},
};
static const PyIntConstant text_names[] = {
    N(CS_LFS64_CFLAGS),
    N(CS_LFS64_LDFLAGS),
    N(CS_LFS64_LIBS),
    N(CS_LFS64_LINTFLAGS),
    N(CS_LFS_CFLAGS),
    N(CS_LFS_LDFLAGS),
    N(CS_LFS_LIBS),
    N(CS_LFS_LINTFLAGS),
    N(CS_PATH),
    N(CS_XBS5_ILP32_OFF32_CFLAGS),
    N(CS_XBS5_ILP32_OFF32_LDFLAGS),
    N(CS_XBS5_ILP32_OFF32_LIBS),
    N(CS_XBS5_ILP32_OFF32_LINTFLAGS),
    N(CS_XBS5_ILP32_OFFBIG_CFLAGS),
    N(CS_XBS5_ILP32_OFFBIG_LDFLAGS),
    N(CS_XBS5_ILP32_OFFBIG_LIBS),
    N(CS_XBS5_ILP32_OFFBIG_LINTFLAGS),
    N(CS_XBS5_LP64_OFF64_CFLAGS),
    N(CS_XBS5_LP64_OFF64_LDFLAGS),
    N(CS_XBS5_LP64_OFF64_LIBS),
    N(CS_XBS5_LP64_OFF64_LINTFLAGS),
    N(CS_XBS5_LPBIG_OFFBIG_CFLAGS),
    N(CS_XBS5_LPBIG_OFFBIG_LDFLAGS),
    N(CS_XBS5_LPBIG_OFFBIG_LIBS),
    N(CS_XBS5_LPBIG_OFFBIG_LINTFLAGS),
    {0},
};

/* Also clears errno, which is all that tells a failure from "no limit". */
static int find_code(const PyIntConstant *table, PyObject *name, int *code) {
    errno = 0;
    if (PyInt_Check(name)) {
        *code = (int)PyInt_AS_LONG(name);
        return 0;
    }
    if (!PyString_Check(name))
        return PyErr_Fail(PyExc_TypeError, "configuration names must be strings or integers");
    while (table->name && !PyString_EqualsText(name, table->name))
        table++;
    *code = (int)table->value;
    return table->name ? 0 : PyErr_Fail(PyExc_ValueError, "unrecognized configuration name");
}

static PyObject *limit(long value, const PyArg *path) {
    return value == -1 && errno ? posix_done(-1, errno == EINVAL ? NULL : path) : PyInt_FromLong(value);
}

static PyObject *posix_sysconf(PyObject *self, const PyArg *args) {
    int code = 0;
    return find_code(system_names, args[0].o, &code) < 0 ? NULL : limit(sysconf(code), NULL);
}

static PyObject *posix_pathconf(PyObject *self, const PyArg *args) {
    int code = 0;
    return find_code(path_names, args[1].o, &code) < 0 ? NULL : limit(pathconf(args[0].data, code), args);
}

static PyObject *posix_fpathconf(PyObject *self, const PyArg *args) {
    int code = 0;
    return find_code(path_names, args[1].o, &code) < 0 ? NULL : limit(fpathconf((int)args[0].i, code), NULL);
}

static PyObject *posix_confstr(PyObject *self, const PyArg *args) {
    int code = 0;
    if (find_code(text_names, args[0].o, &code) < 0)
        return NULL;
    size_t room = confstr(code, NULL, 0);
    if (room == 0)
        return posix_done(errno ? -1 : 0, NULL);
    PyObject *text = PyString_FromStringAndSize(NULL, (Py_ssize_t)room - 1);
    if (text && room > 1)
        confstr(code, PyString_AS_STRING(text), room);
    return text;
}

PyMethodDef posix_of_configuration[] = {
    {"confstr", posix_confstr, PY_PARSE, "(name: name) -> str"},
    {"fpathconf", posix_fpathconf, PY_PARSE, "(descriptor: int, name: name) -> int"},
    {"pathconf", posix_pathconf, PY_PARSE, "(path: cstr, name: name) -> int"},
    {"sysconf", posix_sysconf, PY_PARSE, "(name: name) -> int"},
    {0},
};

static int add_names(PyObject *module, const char *attribute, const PyIntConstant *table) {
    Py_AUTO PyObject *codes = PyDict_New();
    for (; codes && table->name; table++) {
        Py_AUTO PyObject *code = PyInt_FromLong(table->value);
        if (!code || PyDict_SetItemString(codes, table->name, code) < 0)
            return -1;
    }
    return PyModule_AddStealing(module, attribute, take(codes));
}

int PyPosix_AddConfigurationNames(PyObject *module) {
    return add_names(module, "pathconf_names", path_names) < 0 ||
                   add_names(module, "confstr_names", text_names) < 0
               ? -1
               : add_names(module, "sysconf_names", system_names);
}
