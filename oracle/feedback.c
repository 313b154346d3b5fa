#include "oracle/feedback.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The seals keep a subject from shrinking the file under the mapping. */
bool feedback_open(Feedback *feedback, Problem *problem) {
    int fd = memfd_create("py27fuzz-feedback", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    bool is_sized = fd >= 0 && ftruncate(fd, sizeof *feedback->shared) == 0 &&
                    fcntl(fd, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0;
    void *shared = is_sized ? mmap(NULL, sizeof *feedback->shared, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0)
                            : MAP_FAILED;
    if (shared == MAP_FAILED) {
        problem_set(problem, "cannot share memory with the subject (%m): use fewer jobs");
        close(fd);
        return false;
    }
    *feedback = (Feedback){fd, shared};
    feedback_clear(feedback);
    return true;
}

void feedback_close(Feedback *feedback) {
    munmap(feedback->shared, sizeof *feedback->shared);
    close(feedback->fd);
}

void feedback_clear(Feedback *feedback) {
    SubjectFeedback *shared = feedback->shared;
    memcpy(shared->magic, FEEDBACK_MAGIC, sizeof shared->magic);
    if (!shared->is_instrumented)
        return;
    memset(shared->edges, 0, sizeof shared->edges);
    memset(shared->logged, 0, sizeof shared->logged);
    shared->comparisons.count = shared->overflow = 0;
}

/* A warm interpreter's counts vary with what it ran before, so only three sizes of count are told apart. */
__attribute__((no_sanitize("address", "undefined"))) void
feedback_copy_edges(const Feedback *feedback, uint8_t *counters, size_t count) {
    const uint8_t *edges = feedback->shared->edges;
    for (size_t start = 0; count && start < FEEDBACK_EDGES; start += sizeof(uint64_t)) {
        if (!*(const uint64_t *)(edges + start))
            continue;
        for (size_t i = start; i < start + sizeof(uint64_t); i++)
            if (edges[i])
                counters[i % count] = edges[i] < 2 ? 1 : edges[i] < 16 ? 2 : 16;
    }
}
