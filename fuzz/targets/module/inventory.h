/* What the survey has learnt of the subject. It only steers the generator: a program means the same without
 * it. */
#pragma once

#include "oracle/bytes.h"

enum { MOST_ARGUMENTS = 6, MOST_SHAPES = 32, MOST_OWNERS = 512, MOST_MEMBERS = 8192, NAME_SIZE = 100 };

enum { MOST_SLOW_RUNS = 3 };

typedef struct Owner Owner;

/* A way to call something. */
typedef struct {
    char kinds[MOST_ARGUMENTS + 1]; /* a letter of values.h for each argument */
    int callbacks;                  /* how often such a call ran Python code */
    const Owner *peer;              /* the type of an argument of KIND_PEER; may be NULL */
} Shape;

typedef struct {
    Shape items[MOST_SHAPES];
    int count;
} Shapes;

/* The letters are those that survey.py prints. */
typedef enum { MEMBER_FUNCTION = 'f', MEMBER_TYPE = 't', MEMBER_ATTRIBUTE = 'a' } MemberKind;

typedef struct {
    char name[NAME_SIZE];
    MemberKind kind;
    const Owner *owner;
    bool is_probed;
    int slow_runs; /* after one it gets only small numbers, and after a few it is left alone */
    Shapes shapes; /* those that it accepts */
    bool is_risky; /* the subject crashed while it was probed */
    Shapes risks;  /* the shape that was then being tried, if that is known */
} Member;

/* A module, or a type. */
struct Owner {
    char name[NAME_SIZE];
    const Member *origin; /* the call that returns an instance; NULL for a module */
    Shapes makers;        /* the shapes with which it does; none if only __new__ gives one */
    int depth;            /* how many calls it takes to get from a module to an instance */
    Member *members;
    int member_count;
};

typedef struct {
    Owner owners[MOST_OWNERS];
    Member members[MOST_MEMBERS];
    int owner_count, member_count;
} Inventory;
