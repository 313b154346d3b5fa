/* What must hold of any bytes that triage is given, as a log or as an archive. It aborts otherwise. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
