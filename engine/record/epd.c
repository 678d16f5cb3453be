#include "record/epd.h"

#include "support/ascii.h"
#include "support/error.h"
#include "support/integer.h"

#include <stdio.h>

enum { BOARD, TURN, CASTLING, EN_PASSANT, QUIET_COUNT, PLY, OUT, FIELDS };
enum { MAX_COUNTER = 100000000 };

static const char BLANKS[] = " \t";

typedef struct Field {
    const char *text;
    int length;
} Field;

typedef struct Fields {
    Field list[FIELDS + 1]; /* one too many, for the FEN3's reader to refuse */
    int count;
    char counters[PLY + 1 - QUIET_COUNT][24];
} Fields;

static bool is_opcode(const char *word, size_t length)
{
    char first = ascii_lower(word[0]);
    bool lists_fallen_players = strspn(word, "wrb-,") == length;
    return length > 1 && first >= 'a' && first <= 'z' && !lists_fallen_players;
}

/* Returns what follows them. */
static char *take_fields(Fields *fields, char *line)
{
    for (;;) {
        line += strspn(line, BLANKS);
        size_t length = strcspn(line, " \t;#");
        if (length == 0 || fields->count > FIELDS ||
            (fields->count > EN_PASSANT && is_opcode(line, length)))
            return line;
        fields->list[fields->count++] = (Field){line, (int)length};
        line += length;
    }
}

static void set_counter(Fields *fields, int field, int64_t value)
{
    for (; fields->count <= field; fields->count++)
        fields->list[fields->count] = (Field){"0", 1};
    char *text = fields->counters[field - QUIET_COUNT];
    fields->list[field] = (Field){text, snprintf(text, sizeof *fields->counters, "%d", (int)value)};
}

static bool has_opcode(const char *operation, const char *opcode)
{
    return strcspn(operation, " \t;") == strlen(opcode) &&
           strncmp(operation, opcode, strlen(opcode)) == 0;
}

/* hmvc is the quiet count, and fmvn the number of the move that is to be played. */
static bool read_counter(Fields *fields, const char *operation, tertius_error *error)
{
    const char *operand = operation + strlen("hmvc");
    operand += strspn(operand, BLANKS);
    int64_t value;
    if (!parse_integer_span(operand, strcspn(operand, " \t;"), 0, MAX_COUNTER, &value))
        return fail(error, TERTIUS_ERROR_SYNTAX, "the opcode %.4s needs a number from 0 to %d",
                    operation, MAX_COUNTER);
    int turn = ascii_find("wrb", fields->list[TURN].text[0]);
    if (has_opcode(operation, "hmvc"))
        set_counter(fields, QUIET_COUNT, value);
    else
        set_counter(fields, PLY, TERTIUS_PLAYERS * (value > 0 ? value - 1 : 0) + turn);
    return true;
}

static size_t operation_length(const char *operation)
{
    size_t length = 0;
    for (bool quoted = false; operation[length] && (quoted || operation[length] != ';'); length++)
        quoted ^= operation[length] == '"';
    return length + (operation[length] == ';');
}

/* Blanks out the operations that it has used. */
static bool take_counters(Fields *fields, char *operations, tertius_error *error)
{
    while (*operations) {
        operations += strspn(operations, BLANKS);
        size_t length = operation_length(operations);
        if (has_opcode(operations, "hmvc") || has_opcode(operations, "fmvn")) {
            if (!read_counter(fields, operations, error))
                return false;
            memset(operations, ' ', length);
        }
        operations += length;
    }
    return true;
}

static bool join_fields(EpdLine *epd, const Fields *fields, tertius_error *error)
{
    size_t length = 0;
    for (const Field *field = fields->list; field < fields->list + fields->count; field++) {
        length += (size_t)snprintf(epd->fen + length, sizeof epd->fen - length, "%.*s ",
                                   field->length, field->text);
        if (length >= sizeof epd->fen)
            return fail(error, TERTIUS_ERROR_SYNTAX, "the FEN3 is too long to be one");
    }
    return true;
}

bool epd_read(EpdLine *epd, char *line, tertius_error *error)
{
    Fields fields = {0};
    char *rest = take_fields(&fields, line);
    bool has_operations = *rest && *rest != ';' && *rest != '#';
    epd->remark = has_operations || !*rest ? rest : rest + 1;
    return (!has_operations || take_counters(&fields, rest, error)) &&
           join_fields(epd, &fields, error);
}
