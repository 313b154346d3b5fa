#include "runtime/core/attention.h"

#include "runtime/core/gc.h"

volatile sig_atomic_t py_attention;
int (*py_run_signal_handlers)(void);

int Py_PayAttention(void) {
    py_attention = false;
    PyGC_CollectIfDue();
    return py_run_signal_handlers ? py_run_signal_handlers() : 0;
}
