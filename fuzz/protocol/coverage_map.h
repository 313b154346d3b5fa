/* What a target under an engine shares with its campaign, through a file that both map.
 *
 * An engine knows only the inputs that its time slice began with, and its figures come late and in a form of
 * its own. So the target itself compares each input's coverage with all that the campaign has seen from this
 * build, and saves the inputs that add to it. It also holds the input in hand, so that there is one to blame
 * however it dies. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Names a folder that holds the file, and the two folders of inputs. */
#define COVERAGE_MAP_VARIABLE "PY27FUZZ_GAUGE"
#define COVERAGE_MAP_FILE "gauge"
#define COVERAGE_MAP_NEW_INPUTS "gains" /* inputs that added coverage */
#define COVERAGE_MAP_CRASHES "deaths"   /* the first inputs that failed, while the engine went on */
/* A target appends to this file what later time slices of the run should know, and finds there what earlier
 * ones appended. */
#define COVERAGE_MAP_NOTES "notes"

enum { COVERAGE_MAP_PLACES = 1 << 18, COVERAGE_MAP_CRASHES_KEPT = 32 };

typedef struct {
    /* For each edge, each boundary, and each pair of an operation and its operands' types: a bit for each
     * power of two that one input's count of it has fallen under. */
    uint8_t seen[COVERAGE_MAP_PLACES];
    uint32_t new_inputs, crashes;
    /* Once so many inputs are saved, one that is new only in how often it runs a place is not. */
    uint32_t room_for_counts;
    uint32_t input_capacity, input_size;
    uint32_t seeds_to_check; /* so many of the first inputs get every check that a replay makes */
    int32_t
        save_error; /* the errno of an input that could not be saved. AFL++ hides a target's exit status. */
    bool has_edges; /* whether any input has reached an edge, new or not */
    bool in_input;
    uint8_t input[];
} CoverageMap;
