/* select.epoll. */
#pragma once

#include "runtime/core/object.h"

/* Adds the type and its constants. */
int PyEpoll_AddTo(PyObject *module);
