#include "oracle/profile.h"

#include <string.h>

const Profile *profile_named(const char *name) {
    static const Profile *const profiles[] = {&py27_profile, &cpython_profile, NULL};
    for (const Profile *const *profile = profiles; *profile; profile++)
        if (strcmp((*profile)->name, name) == 0)
            return *profile;
    return &other_profile;
}
