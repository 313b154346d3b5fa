/* Coverage and speed over time, as inline SVG with a line for each target. */
#include "reports/markup.h"

#include <math.h>

enum { WIDTH = 560, HEIGHT = 230, LEFT = 56, RIGHT = 22, TOP = 10, BOTTOM = 24, TICKS = 4 };

/* They stand out from a light page and from a dark one. */
static const char *const colours[] = {"#2f7ed8", "#e8731a", "#2ca05a", "#d63a4a", "#8e62c9",
                                      "#9c6b4e", "#e06cb8", "#808a96", "#a8a820", "#17b3c4",
                                      "#f2b701", "#0f766e", "#5a5fe0", "#86c440"};

typedef struct {
    const char *title;
    /* A target's value at a sample, or NAN for none. */
    double (*value)(const json_t *history, size_t index, const char *target);
    gboolean logarithmic;
} Plot;

static double figure(const json_t *history, size_t index, const char *target, const char *name) {
    const json_t *entry = json_object_get(json_object_get(json_array_get(history, index), "targets"), target);
    return number_at(entry, name);
}

static double edges(const json_t *history, size_t index, const char *target) {
    return figure(history, index, target, "edges");
}

/* Where it has just run, the mean over its last few seconds of running: an engine that starts is slow. */
static double speed(const json_t *history, size_t index, const char *target) {
    const double window = 5;
    double now = figure(history, index, target, "seconds"), runs = figure(history, index, target, "execs");
    if (index == 0 || runs <= figure(history, index - 1, target, "execs"))
        return NAN;
    size_t start = index - 1;
    while (start > 0 && now - figure(history, start, target, "seconds") < window)
        start--;
    double seconds = now - figure(history, start, target, "seconds");
    return seconds > 0 ? MAX((runs - figure(history, start, target, "execs")) / seconds, 1) : NAN;
}

static double value_at(const Plot *plot, const json_t *history, size_t index, const char *target) {
    double value = plot->value(history, index, target);
    return plot->logarithmic ? log10(value) : value;
}

typedef struct {
    double low, high, step, seconds;
} Axes;

/* 1, 2 or 5 times a power of ten. */
static double round_step(double least) {
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static Axes choose_axes(const Plot *plot, const json_t *history, json_t *targets) {
    double low = INFINITY, high = 1;
    const char *name;
    json_t *target;
    json_object_foreach(targets, name, target) {
        for (size_t i = 0; i < json_array_size(history); i++) {
            low = fmin(low, value_at(plot, history, i, name));
            high = fmax(high, value_at(plot, history, i, name));
        }
    }
    double step = plot->logarithmic ? 1 : round_step(MAX(high / TICKS, 1));
    high = ceil(high / step) * step;
    double seconds = number_at(json_array_get(history, json_array_size(history) - 1), "seconds");
    return (Axes){plot->logarithmic ? MIN(floor(low), high - 1) : 0, high, step, MAX(seconds, 1)};
}

static double x_of(const Axes *axes, double seconds) {
    return LEFT + (WIDTH - LEFT - RIGHT) * seconds / axes->seconds;
}

static double y_of(const Axes *axes, double value) {
    return HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * (value - axes->low) / (axes->high - axes->low);
}

static void add_axes(GString *page, const Plot *plot, const Axes *axes) {
    for (int i = 0; i <= 2 * TICKS && axes->low + i * axes->step <= axes->high; i++) {
        double value = axes->low + i * axes->step, y = y_of(axes, value);
        markup(page, "<line x1=%d x2=%d y1=%.1f y2=%.1f /><text x=%d y=%.1f text-anchor=end>%.0f</text>\n",
               LEFT, WIDTH - RIGHT, y, y, LEFT - 6, y + 4, plot->logarithmic ? pow(10, value) : value);
    }
    double unit = axes->seconds > 3 * 3600 ? 3600 : axes->seconds > 3 * 60 ? 60 : 1;
    double step = unit * round_step(MAX(axes->seconds / unit / (TICKS + 2), 1));
    for (int i = 0; i * step <= axes->seconds; i++) {
        g_autofree char *label = report_duration(i * step);
        markup(page, "<text x=%.1f y=%d text-anchor=middle>%s</text>\n", x_of(axes, i * step), HEIGHT - 6,
               label);
    }
}

static void add_line(GString *page, const Plot *plot, const Axes *axes, const json_t *history,
                     const char *target, const char *colour) {
    markup(page, "<polyline stroke=\"%s\" points=\"", colour);
    int points = 0;
    for (size_t i = 0; i < json_array_size(history); i++) {
        double value = value_at(plot, history, i, target);
        /* The first point is given twice, so that it shows even alone. */
        for (int copies = points ? 1 : 2; !isnan(value) && copies > 0; copies--, points++)
            markup(page, "%.1f,%.1f ", x_of(axes, number_at(json_array_get(history, i), "seconds")),
                   y_of(axes, value));
    }
    markup(page, "\"><title>%s</title></polyline>\n", target);
}

static void add_plot(GString *page, const Plot *plot, const json_t *history, json_t *targets) {
    Axes axes = choose_axes(plot, history, targets);
    markup(page, "<div><h3>%s</h3>\n<svg class=plot role=img aria-label=\"%s\" viewBox=\"0 0 %d %d\">\n",
           plot->title, plot->title, WIDTH, HEIGHT);
    add_axes(page, plot, &axes);
    const char *name;
    json_t *target;
    size_t index = 0;
    json_object_foreach(targets, name, target) {
        add_line(page, plot, &axes, history, name, colours[index++ % G_N_ELEMENTS(colours)]);
    }
    markup(page, "</svg></div>\n");
}

void section_plots(GString *page, const Report *report) {
    json_t *targets = json_object_get(report->summary, "targets"), *target;
    if (json_array_size(report->history) < 2)
        return;
    markup(page, "<div class=pair>\n");
    add_plot(page, &(Plot){"Edges covered", edges}, report->history, targets);
    add_plot(page, &(Plot){"Runs a second", speed, TRUE}, report->history, targets);
    markup(page, "</div>\n<p class=legend>");
    const char *name;
    size_t index = 0;
    json_object_foreach(targets, name, target) {
        markup(page, "<span><i style=\"background:%s\"></i>%s</span>\n",
               colours[index++ % G_N_ELEMENTS(colours)], name);
    }
}
