/* Two filters are stacked. The first lists the system calls that exist at all for the program, so that one
 * added to Linux later is refused. The second forbids some of those, outright or by their arguments. */
#include "oracle/confine/internal.h"
#include "runtime/core/sanitizer.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/* Landlock decides which files these may change, and which processes ptrace (for LSan) may reach. */
static const char allowed[] =
    "access faccessat faccessat2 open openat creat close close_range dup dup2 dup3 fcntl flock read readv "
    "pread64 "
    "preadv write writev pwrite64 pwritev sendfile copy_file_range lseek fadvise64 fsync fdatasync truncate "
    "ftruncate stat fstat lstat newfstatat statx statfs fstatfs getxattr lgetxattr fgetxattr listxattr "
    "llistxattr "
    "flistxattr getdents getdents64 getcwd chdir fchdir mkdir mkdirat mknod mknodat rmdir rename renameat "
    "renameat2 "
    "link linkat symlink symlinkat unlink unlinkat readlink readlinkat umask pipe pipe2 "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2 "
    "socketpair sendto recvfrom recvmsg shutdown getsockname getpeername getsockopt "
    "brk mmap munmap mremap mprotect madvise mincore msync membarrier get_mempolicy "
    "clone fork vfork execve execveat exit exit_group wait4 waitid ptrace prctl arch_prctl personality "
    "futex set_robust_list set_tid_address rseq restart_syscall "
    "getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid "
    "getgroups capget "
    "getrlimit setrlimit prlimit64 getrusage getpriority times sysinfo uname getrandom getcpu "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min "
    "time gettimeofday clock_gettime clock_getres clock_nanosleep nanosleep pause alarm getitimer setitimer "
    "timer_create timer_settime timer_gettime timer_delete "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack kill "
    "tgkill";

/* Unknown calls fail with ENOSYS, on which libraries fall back. These fail with EPERM instead. Landlock does
 * not cover a file's metadata, so that cannot be changed even in the scratch folder. */
static const char forbidden[] = "socket chmod fchmod fchmodat chown fchown lchown fchownat "
                                "utime utimes utimensat futimesat";

/* gdb ends its program with tkill. */
static const char for_fuzzers[] =
    "tkill setsid setpgid memfd_create shmget shmat shmdt shmctl capset pidfd_open seccomp "
    "landlock_create_ruleset landlock_add_rule landlock_restrict_self";

static const unsigned allowed_ioctls[] = {TCGETS,  TIOCGWINSZ, TIOCGPGRP, FIONREAD,
                                          FIONBIO, FIOCLEX,    FIONCLEX};

#define REFUSE SCMP_ACT_ERRNO(EPERM)
/* The kernel ignores the upper half of an int argument, so a rule that forbids a value must too. */
#define INT_IS(index, value) SCMP_CMP(index, SCMP_CMP_MASKED_EQ, UINT32_MAX, value)

/* These return nonzero on failure. */
static int add_all(scmp_filter_ctx filter, uint32_t action, const char *names) {
    AUTO_FREE char *copy = must_have(strdup(names));
    int failed = 0;
    for (char *rest = copy, *name; (name = strsep(&rest, " "));) {
        int call = seccomp_syscall_resolve_name(name);
        if (call >= 0) /* not every architecture has every call */
            failed |= seccomp_rule_add(filter, action, call, 0);
    }
    return failed;
}

static int refuse_if(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition) {
    return seccomp_rule_add(filter, REFUSE, call, 1, condition);
}

static int list_known_calls(scmp_filter_ctx filter, bool is_fuzzer) {
    int failed = add_all(filter, SCMP_ACT_ALLOW, allowed) | add_all(filter, REFUSE, forbidden) |
                 add_all(filter, is_fuzzer ? SCMP_ACT_ALLOW : REFUSE, for_fuzzers);
    for (size_t i = 0; i < sizeof allowed_ioctls / sizeof *allowed_ioctls; i++)
        failed |= seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(ioctl), 1, INT_IS(1, allowed_ioctls[i]));
    return failed;
}

static int forbid_by_argument(scmp_filter_ctx filter) {
    /* A datagram socket can send to any address, even if it was made as one of a pair. */
    enum { TYPE_BITS = 0xf };
    return refuse_if(filter, SCMP_SYS(socketpair), SCMP_A0(SCMP_CMP_NE, AF_UNIX)) |
           refuse_if(filter, SCMP_SYS(socketpair), SCMP_A1(SCMP_CMP_MASKED_EQ, TYPE_BITS, SOCK_DGRAM)) |
           refuse_if(filter, SCMP_SYS(socketpair), SCMP_A1(SCMP_CMP_MASKED_EQ, TYPE_BITS, SOCK_RAW)) |
           refuse_if(filter, SCMP_SYS(prlimit64), SCMP_A0(SCMP_CMP_NE, 0)) |
           refuse_if(filter, SCMP_SYS(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
}

/* Stands in, more strictly, for what an older Landlock lacks. */
static int forbid_for_landlock(scmp_filter_ctx filter, int version, bool is_fuzzer) {
    int failed = 0;
    if (version < LANDLOCK_WITH_TRUNCATE)
        failed |=
            add_all(filter, REFUSE, "truncate") |
            refuse_if(filter, SCMP_SYS(open), SCMP_A1(SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_TRUNC)) |
            refuse_if(filter, SCMP_SYS(openat), SCMP_A2(SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_TRUNC));
    if (version < LANDLOCK_WITH_SIGNALS && !is_fuzzer)
        failed |= refuse_if(filter, SCMP_SYS(kill), SCMP_A0(SCMP_CMP_NE, getpid())) |
                  refuse_if(filter, SCMP_SYS(tgkill), SCMP_A0(SCMP_CMP_NE, getpid())) |
                  refuse_if(filter, SCMP_SYS(fcntl), INT_IS(1, F_SETOWN)) |
                  refuse_if(filter, SCMP_SYS(fcntl), INT_IS(1, F_SETOWN_EX));
    return failed;
}

PY_WEAK void __msan_scoped_disable_interceptor_checks(void);
PY_WEAK void __msan_scoped_enable_interceptor_checks(void);

/* The first filter, for a program and for a fuzzer. To compile it takes longer than the rest of a start. */
static struct {
    struct sock_filter code[BPF_MAXINSNS];
    unsigned short length; /* 0 until it is compiled */
} known_calls[2];

static void compile_known_calls(bool is_fuzzer) {
    scmp_filter_ctx filter = must_have(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)));
    int file = memfd_create("filter", MFD_CLOEXEC);
    if (file >= 0 && !list_known_calls(filter, is_fuzzer) && seccomp_export_bpf(filter, file) == 0) {
        ssize_t size = pread(file, known_calls[is_fuzzer].code, sizeof known_calls->code, 0);
        known_calls[is_fuzzer].length = size > 0 ? size / sizeof(struct sock_filter) : 0;
    }
    close(file);
    seccomp_release(filter);
}

void prepare_calls(bool is_fuzzer) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    /* MSan does not see libseccomp fill what it hands to the C library. */
    if (__msan_scoped_disable_interceptor_checks)
        __msan_scoped_disable_interceptor_checks();
    if (!known_calls[is_fuzzer].length)
        compile_known_calls(is_fuzzer);
    if (__msan_scoped_enable_interceptor_checks)
        __msan_scoped_enable_interceptor_checks();
    pthread_mutex_unlock(&lock);
}

bool restrict_calls(int landlock_version, bool is_fuzzer, Problem *problem) {
    if (__msan_scoped_disable_interceptor_checks)
        __msan_scoped_disable_interceptor_checks(); /* an exec comes next */
    scmp_filter_ctx narrow = must_have(seccomp_init(SCMP_ACT_ALLOW));
    struct sock_fprog known = {known_calls[is_fuzzer].length, known_calls[is_fuzzer].code};
    /* The list is loaded last, because it may not have the call that loads a filter. An empty one is refused.
     */
    bool failed = forbid_by_argument(narrow) || forbid_for_landlock(narrow, landlock_version, is_fuzzer) ||
                  seccomp_load(narrow) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &known) != 0;
    seccomp_release(narrow);
    return !failed ||
           problem_set(problem, CANNOT_CONFINE ", because seccomp refused a filter: use a kernel with "
                                               "CONFIG_SECCOMP_FILTER");
}
