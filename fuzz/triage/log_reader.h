/* Cuts a log from anywhere into its reports, each as plain as its tool printed it, for signature.h to read.
 *
 * Colours, carriage returns and NULs are dropped. Whatever stands before a report's first line, such as a
 * time stamp or the name of a container, is taken off its other lines too, with any digits for its digits.
 * That prefix also tells apart the lines of jobs that ran at once. Memory is bounded whatever the log holds.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In bytes. The rest of a longer line or report is dropped. */
enum { LONGEST_LOG_LINE = 4096, LONGEST_REPORT = 256 * 1024 };

typedef struct LogReader LogReader;
typedef void ReportHandler(const char *report, void *context);

LogReader *log_reader_new(ReportHandler *handle, void *context);
/* The log may come in pieces of any size. */
void log_reader_feed(LogReader *reader, const char *bytes, size_t size);
/* Hands over the last reports, and frees the reader. */
void log_reader_finish(LogReader *reader);

/* The reports of a log that is in memory, as texts. */
GPtrArray *log_reports(const char *bytes, size_t size);
