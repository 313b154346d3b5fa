#include "fuzz/targets/calls/step.h"

#include "fuzz/targets/operations.h"

#include <ctype.h>
#include <string.h>

enum { OPERATION_SIZE = 6 };
/* The first three apply to the next call. */
enum { CODE_REPEAT = CALL_CODES, CODE_LATER, CODE_FAIL, CODE_MODES };

void steps_read(Steps *script, CallTable table, Span input) {
    script->count = 0;
    script->modes = 0;
    Step next = {0};
    int repeats = 0, stride = 0;
    for (const uint8_t *bytes; (bytes = operation_take(&input, OPERATION_SIZE));) {
        int code = operation_code(bytes);
        uint8_t x = bytes[3], y = bytes[4], z = bytes[5];
        if (code == CODE_REPEAT) {
            repeats = y % 64;
            stride = z;
        } else if (code == CODE_LATER) {
            next.later = true;
            next.delay = x;
        } else if (code == CODE_FAIL) {
            next.failing = 1 + x;
            next.failing_on = y % 2;
        } else if (code == CODE_MODES) {
            script->modes = x;
        } else if (code < table.count) {
            next.call = &table.calls[code];
            next.variables = bytes[1], next.kind = bytes[2], next.x = x, next.y = y, next.z = z;
            for (; repeats >= 0 && script->count < MOST_STEPS; repeats--, next.x += stride)
                script->steps[script->count++] = next;
            next = (Step){0};
            repeats = 0;
        }
    }
}

Form form_parse(const char *text) {
    Form form = {0};
    int count = 0;
    if (text[1] == ' ') {
        form.kept = text[0];
        text += strlen("V = ");
    }
    if (text[1] == '.') {
        form.is_method = true;
        form.operands[count++] = text[0];
        text += strlen("V.");
    }
    form.name = (Span){text, strcspn(text, "(")};
    for (text += form.name.size; *text; text++) {
        if (!strchr("(, )", *text))
            form.operands[count++] = *text;
    }
    return form;
}

Variable step_variable(const Step *step, char letter) {
    const char *banks = BANKS, *bank = strchr(banks, tolower(letter));
    return (Variable){bank ? (int)(bank - banks) : -1,
                      step->variables / (isupper(letter) ? 1 : BANK_SIZE) % BANK_SIZE};
}

static void spell_letter(const Step *step, char letter, Bytes *text) {
    Variable variable = step_variable(step, letter);
    if (variable.bank < 0)
        operand_spell(step, letter, text);
    else
        bytes_format(text, "%c[%d]", BANKS[variable.bank], variable.index);
}

void step_spell(const Step *step, Bytes *text) {
    Form form = form_parse(step->call->form);
    const char *letter = form.operands;
    if (form.kept)
        bytes_format(text, "keep(%c, %d, ", tolower(form.kept), step_variable(step, form.kept).index);
    else
        bytes_format(text, "show(");
    if (form.is_method) {
        spell_letter(step, *letter++, text);
        bytes_format(text, ".");
    }
    bytes_add(text, form.name);
    for (; *letter; letter++) {
        bytes_format(text, ", ");
        spell_letter(step, *letter, text);
    }
    bytes_format(text, ")");
}
