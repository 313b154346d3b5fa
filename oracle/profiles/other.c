/* Any other Python 2.7, such as PyPy or Jython. */
#include "oracle/profile.h"

/* It may have to start a JVM, which also reserves far more memory than it uses. */
const Profile other_profile = {
    .start_seconds = 20,
    .sanitizers = SANITIZE_SUBJECT,
};
