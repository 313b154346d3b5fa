/* Signals. A handler written in Python runs at the VM's next safe point. */
#pragma once

/* Imports the module, which makes SIGINT raise KeyboardInterrupt, and ignores SIGPIPE and SIGXFSZ. */
int PySignal_Install(void);
/* Acts as if SIGINT had come. */
void PySignal_Interrupt(void);
/* Forgets the signals that came to the parent. */
void PySignal_AfterFork(void);
