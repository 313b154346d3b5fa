/* The project's version. The archive, the Debian package and the manual pages take it from here. */
#pragma once

#define PY27FUZZ_VERSION "0.1.0"
