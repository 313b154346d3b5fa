/* What the files of complex share. */
#pragma once

#include "runtime/objects/complex.h"

extern PyNumberMethods PyComplex_AsNumber;
