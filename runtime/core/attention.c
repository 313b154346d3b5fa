#include "runtime/core/attention.h"

#include "runtime/core/gc.h"
#include "runtime/core/threads.h"

volatile sig_atomic_t py_attention;
int (*py_run_signal_handlers)(void);

int Py_HandleSignals(void) {
    if (py_other_threads && Py_Charge(0) < 0)
        return -1;
    return py_run_signal_handlers && PyThread_IsMain() ? py_run_signal_handlers() : 0;
}

int Py_PayAttention(void) {
    py_attention = false;
    PyGC_CollectIfDue();
    return Py_HandleSignals() < 0 ? -1 : py_other_threads ? PyThreads_Tick() : 0;
}
