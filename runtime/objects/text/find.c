/* Finding one text in another, in either direction.
 *
 * A block of places is tested at once for the first and the last character of the part. Where that misleads
 * too often, a slower search that is linear takes over. */
#include "runtime/objects/text/block.h"

#include <wchar.h>

/* memmem gets this much at a time, because sanitizers check all that it is given. */
enum { WINDOW = 4096 };
/* A part of this many bytes is worth a look, now and then, at where the text cannot hold it at all. */
enum { WORTH_SKIPPING = 16, BLOCKS_BETWEEN_SKIPS = 16 };
enum { FORWARD = 1, BACKWARD = -1 };
enum { MISLED = TEXT_FAILED - 1 };

Py_ssize_t text_find_char(Text text, Py_UNICODE c, Py_ssize_t start) {
    if (TEXT_IS_WIDE(text)) {
        const wchar_t *chars = (wchar_t *)text.data;
        const wchar_t *found = wmemchr(chars + start, (wchar_t)c, text.size - start);
        return found ? found - chars : TEXT_ABSENT;
    }
    const char *found = memchr(text.data + start, (int)c, text.size - start);
    return found ? found - text.data : TEXT_ABSENT;
}

/* Compares the first and the last `word` bytes, with no call. */
TEXT_SPECIALIZED bool ends_match(const char *left, const char *right, size_t size, size_t word) {
    return memcmp(left, right, word) == 0 && memcmp(left + size - word, right + size - word, word) == 0;
}

PY_INLINED bool text_matches_at(Text text, Py_ssize_t at, Text part) {
    const char *bytes = TEXT_POINTER(text, at);
    size_t size = TEXT_BYTES(part, part.size);
    if (size >= 8)
        return ends_match(bytes, part.data, size, 8) && (size <= 16 || memcmp(bytes, part.data, size) == 0);
    return size >= 4   ? ends_match(bytes, part.data, size, 4)
           : size >= 2 ? ends_match(bytes, part.data, size, 2)
                       : !size || *bytes == *part.data;
}

static inline int last_lane(unsigned mask) {
    return 31 - __builtin_clz(mask);
}

typedef struct {
    Py_ssize_t at;      /* the next place where the part may start */
    Py_ssize_t wanted;  /* how many more occurrences to pass */
    Py_ssize_t *places; /* NULL, or where the next one is noted */
} Progress;

/* A bit for each character of the text, which it shares with others. */
TEXT_SPECIALIZED uint64_t bloom_of(Text text) {
    uint64_t bloom = 0;
    for (Py_ssize_t i = 0; i < text.size; i++)
        bloom |= 1UL << text_at(text, i) % 64;
    return bloom;
}

/* Moves on by the part's size for as long as its far end would lie on a character that it lacks. */
TEXT_SPECIALIZED Py_ssize_t skip_foreign(Text text, Py_ssize_t at, int step, Py_ssize_t size,
                                         uint64_t bloom) {
    Py_ssize_t reach = step > 0 ? size - 1 : 0, far = at + reach;
    while ((size_t)far < (size_t)text.size && !(bloom >> text_at(text, far) % 64 & 1))
        far += step * size;
    return far - reach;
}

/* Which of `count` places from `low` on, a block at most, have the part's first and last character. */
TEXT_SPECIALIZED unsigned candidates(Text text, Py_ssize_t low, Py_ssize_t count, Py_ssize_t size,
                                     Py_UNICODE first, Py_UNICODE last) {
    if (Py_LIKELY(count == TEXT_BLOCK))
        return text_block_equal(text, low, first) & text_block_equal(text, low + size - 1, last);
    unsigned mask = 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        if (text_at(text, low + i) == first && text_at(text, low + i + size - 1) == last)
            mask |= 1U << i;
    }
    return mask;
}

TEXT_SPECIALIZED Py_ssize_t places_left(Text text, Py_ssize_t at, int step, Py_ssize_t size) {
    return step > 0 ? text.size - size - at + 1 : at + 1;
}

/* Moves on to a block that has a candidate, or to the last. `*bloom` is the part's, or 0 until it is needed.
 */
TEXT_SPECIALIZED Py_ssize_t skip_blocks(Text text, Text part, Py_ssize_t at, int step, uint64_t *bloom) {
    Py_UNICODE first = text_at(part, 0), last = text_at(part, part.size - 1);
    for (unsigned blocks = 1; places_left(text, at, step, part.size) > TEXT_BLOCK; blocks++) {
        if (candidates(text, step > 0 ? at : at - TEXT_BLOCK + 1, TEXT_BLOCK, part.size, first, last))
            break;
        at += (Py_ssize_t)step * TEXT_BLOCK;
        if (Py_UNLIKELY(blocks % BLOCKS_BETWEEN_SKIPS == 0) && TEXT_BYTES(part, part.size) >= WORTH_SKIPPING)
            at = skip_foreign(text, at, step, part.size, *bloom = *bloom ?: bloom_of(part));
    }
    return at;
}

/* Notes an occurrence, and says whether it is the last that is wanted. */
static inline bool pass(Progress *progress, Py_ssize_t place, Py_ssize_t stride) {
    if (progress->places)
        *progress->places++ = place;
    progress->at = place + stride;
    return --progress->wanted == 0;
}

/* The index of the last wanted occurrence, TEXT_ABSENT, or MISLED. */
TEXT_SPECIALIZED Py_ssize_t scan(Text text, Text part, int step, Progress *progress) {
    Py_ssize_t size = part.size, origin = progress->at, wasted = 0;
    part.kind = text.kind;
    uint64_t bloom = 0;
    for (;;) {
        Py_ssize_t at = progress->at = skip_blocks(text, part, progress->at, step, &bloom);
        Py_ssize_t count = Py_MIN(places_left(text, at, step, size), TEXT_BLOCK),
                   low = step > 0 ? at : at - count + 1;
        if (count <= 0)
            return TEXT_ABSENT;
        for (unsigned mask = candidates(text, low, count, size, text_at(part, 0), text_at(part, size - 1));
             mask;) {
            int lane = step > 0 ? __builtin_ctz(mask) : last_lane(mask);
            mask = step > 0 ? mask & (mask - 1) : mask ^ 1U << lane;
            Py_ssize_t place = low + lane;
            if (step > 0 ? place < progress->at : place > progress->at)
                continue;
            if (size <= 2 || text_matches_at(text, place, part)) {
                if (pass(progress, place, step * size))
                    return place;
            } else if ((wasted += 4 + size / 16) > 4L * TEXT_BLOCK + step * (place - origin)) {
                progress->at = place;
                return MISLED;
            }
        }
        progress->at = step > 0 ? Py_MAX(progress->at, low + count) : Py_MIN(progress->at, low - 1);
    }
}

/* Linear in the text. A match that straddles wide characters is passed over. */
static Py_ssize_t find_by_bytes(Text text, Text part, Py_ssize_t start) {
    size_t size = TEXT_BYTES(text, text.size), wanted = TEXT_BYTES(part, part.size),
           width = TEXT_BYTES(text, 1);
    for (size_t at = TEXT_BYTES(text, start); at + wanted <= size;) {
        size_t window = Py_MIN(size - at, WINDOW + 4 * wanted);
        const char *found = memmem(text.data + at, window, part.data, wanted);
        at = found ? (size_t)(found - text.data) : at + window - wanted;
        if (found && at % width == 0)
            return (Py_ssize_t)(at / width);
        if (found && Py_Charge(1 + part.size / 16) < 0)
            return TEXT_FAILED;
        at++;
    }
    return TEXT_ABSENT;
}

/* libc searches backwards only for a byte, so this is Rabin-Karp: linear but for collisions, which are
 * charged. */
static Py_ssize_t rfind_by_hash(Text text, Text part, Py_ssize_t at) {
    const uint64_t base = 0x100000001b3;
    uint64_t wanted = 0, window = 0, weight = 1;
    for (Py_ssize_t i = part.size - 1; i >= 0; i--, weight *= base) {
        wanted = wanted * base + text_at(part, i);
        window = window * base + text_at(text, at + i);
    }
    for (;; at--) {
        if (window == wanted && text_charge(part.size) < 0)
            return TEXT_FAILED;
        if (window == wanted && text_matches_at(text, at, part))
            return at;
        if (at == 0)
            return TEXT_ABSENT;
        window = window * base + text_at(text, at - 1) - weight * text_at(text, at - 1 + part.size);
    }
}

/* Passes occurrences of a part that is not empty. Gives the last wanted one, TEXT_ABSENT or TEXT_FAILED. */
TEXT_SPECIALIZED Py_ssize_t find_many(Text text, Text part, int step, Progress *progress) {
    Progress own = *progress; /* which stays in registers */
    Py_ssize_t found;
    while ((found = TEXT_BY_WIDTH(scan, text, part, step, &own)) == MISLED) {
        found = step > 0 ? find_by_bytes(text, part, own.at) : rfind_by_hash(text, part, own.at);
        if (found < 0 || pass(&own, found, step * part.size))
            break;
    }
    Py_ssize_t reached = found >= 0 ? own.at
                         : step > 0 ? text.size
                                    : -part.size,
               seen = step * (reached - progress->at);
    *progress = own;
    return text_charge(seen) < 0 ? TEXT_FAILED : found;
}

__attribute__((noinline)) static Py_ssize_t find_forward(Text text, Text part, Progress *progress) {
    return find_many(text, part, FORWARD, progress);
}

__attribute__((noinline)) static Py_ssize_t find_backward(Text text, Text part, Progress *progress) {
    return find_many(text, part, BACKWARD, progress);
}

/* Tries `count` places, one by one. */
TEXT_SPECIALIZED Py_ssize_t find_near(Text text, Text part, Py_ssize_t at, int step, Py_ssize_t count) {
    part.kind = text.kind;
    for (Py_UNICODE first = text_at(part, 0); count > 0; count--, at += step) {
        if (text_at(text, at) == first && text_matches_at(text, at, part))
            return at;
    }
    return TEXT_ABSENT;
}

Py_ssize_t text_find(Text text, Text part, Py_ssize_t start) {
    Py_ssize_t places = text.size - start - part.size + 1;
    if (places <= 0)
        return TEXT_ABSENT;
    if (part.size > 1 && places > TEXT_BLOCK)
        return find_forward(text, part, &(Progress){start, 1});
    Py_ssize_t found = part.size > 1 ? TEXT_BY_WIDTH(find_near, text, part, start, FORWARD, places)
                       : part.size   ? text_find_char(text, text_at(part, 0), start)
                                     : start;
    return text_charge((found < 0 ? text.size : found + part.size) - start) < 0 ? TEXT_FAILED : found;
}

static Py_ssize_t rfind_char(Text text, Py_UNICODE c, Py_ssize_t end) {
    if (!TEXT_IS_WIDE(text)) {
        const char *found = memrchr(text.data, (int)c, end);
        return found ? found - text.data : TEXT_ABSENT;
    }
    for (; end >= TEXT_BLOCK; end -= TEXT_BLOCK) {
        unsigned found = text_block_equal(text, end - TEXT_BLOCK, c);
        if (found)
            return end - TEXT_BLOCK + last_lane(found);
    }
    while (end > 0 && text_at(text, end - 1) != c)
        end--;
    return end - 1;
}

Py_ssize_t text_rfind(Text text, Text part, Py_ssize_t end) {
    Py_ssize_t at = end - part.size;
    if (at < 0 || part.size == 0)
        return Py_MAX(at, TEXT_ABSENT);
    if (part.size > 1 && at >= TEXT_BLOCK)
        return find_backward(text, part, &(Progress){at, 1});
    Py_ssize_t found = part.size == 1 ? rfind_char(text, text_at(part, 0), end)
                                      : TEXT_BY_WIDTH(find_near, text, part, at, BACKWARD, at + 1);
    return text_charge(end - Py_MAX(found, 0)) < 0 ? TEXT_FAILED : found;
}

PY_INLINED void text_finder_start(TextFinder *finder, Text text, Text part, int step, Py_ssize_t wanted) {
    finder->text = text;
    finder->part = part;
    finder->step = step;
    finder->wanted = wanted;
    finder->at = step > 0 ? 0 : text.size - part.size;
    finder->next = finder->count = 0;
}

/* In a short text, or for one occurrence, looking ahead does not pay. */
static Py_ssize_t find_one(TextFinder *finder) {
    Text text = finder->text, part = finder->part;
    Py_ssize_t found =
        finder->step > 0 ? text_find(text, part, finder->at) : text_rfind(text, part, finder->at + part.size);
    finder->at = found + finder->step * part.size;
    return found;
}

static Py_ssize_t find_batch(TextFinder *finder) {
    Progress progress = {finder->at, Py_MIN(finder->wanted, Py_COUNT(finder->places)), finder->places};
    Py_ssize_t last =
        (finder->step > 0 ? find_forward : find_backward)(finder->text, finder->part, &progress);
    finder->at = progress.at;
    finder->count = (int)(progress.places - finder->places);
    finder->wanted = last < 0 ? 0 : finder->wanted - finder->count;
    finder->next = 1;
    return last == TEXT_FAILED || finder->count == 0 ? last : finder->places[0];
}

PY_INLINED Py_ssize_t text_finder_next(TextFinder *finder) {
    if (finder->next < finder->count)
        return finder->places[finder->next++];
    if (finder->wanted == 0)
        return TEXT_ABSENT;
    return finder->wanted == 1 || finder->text.size <= 2L * TEXT_BLOCK ? find_one(finder)
                                                                       : find_batch(finder);
}

/* For a part of one character, or of two that differ: every candidate is an occurrence. */
TEXT_SPECIALIZED Py_ssize_t count_candidates(Text text, Py_ssize_t size, Py_UNICODE first, Py_UNICODE last) {
    Py_ssize_t count = 0, at = text_find_char(text, first, 0), places = text.size - size + 1;
    if (at < 0)
        return 0;
    for (; at + TEXT_BLOCK <= places; at += TEXT_BLOCK) {
        unsigned mask = candidates(text, at, TEXT_BLOCK, size, first, last);
        count += __builtin_popcount(mask);
    }
    return count + __builtin_popcount(candidates(text, at, places - at, size, first, last));
}

Py_ssize_t text_count(Text text, Text part, Py_ssize_t limit) {
    if (part.size == 0 || limit == 0)
        return Py_MIN((Py_ssize_t)text.size + 1, limit);
    if (part.size > text.size)
        return 0;
    Py_UNICODE first = text_at(part, 0), last = text_at(part, part.size - 1);
    if (limit >= text.size && part.size <= 1 + (first != last))
        return text_charge(text.size) < 0 ? -1
                                          : TEXT_BY_WIDTH(count_candidates, text, part.size, first, last);
    Progress progress = {0, limit};
    if (find_forward(text, part, &progress) == TEXT_FAILED || Py_Charge(limit - progress.wanted) < 0)
        return -1;
    return limit - progress.wanted;
}
