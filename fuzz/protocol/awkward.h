/* The shape of a program for the target `arguments`, which the generator writes and the target takes apart:
 *
 *     (definitions)
 *     def awkward_values(): return [
 *         None,
 *         -1,
 *     ]
 *     for awkward in awkward_values(): # center
 *         print '-- next --'
 *         try:
 *             observe('ab'.center(awkward))
 *         except Exception as error:
 *             print 'raised', repr(error)
 *     (more such loops)
 *
 * Each loop is a *case*, and depends on no other. Its comment names the function or operator that gets the
 * value. */
#pragma once

#define AWKWARD_NAME "awkward"
#define AWKWARD_VALUES_START "def awkward_values(): return [\n"
#define AWKWARD_VALUES_END "]\n"
#define AWKWARD_LOOP "for " AWKWARD_NAME " in awkward_values(): # "
#define AWKWARD_SEPARATOR "-- next --"

enum { AWKWARD_INDENT = 4 };
