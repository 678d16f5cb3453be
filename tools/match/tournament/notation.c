#include "match/tournament/notation.h"

#include "match/support/allocate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 79, LAN_SIZE = 4 * TERTIUS_MOVE_TEXT_SIZE };

const char *const NOTATION_NAMES[] = {"san", "lan", "uci", NULL};

typedef struct Rewriter {
    FILE *out;
    size_t column;
    const tertius_record *record;
    tertius_position *position;
    size_t ply;
    Notation notation;
} Rewriter;

static int cell_length(const char *cell)
{
    return 1 + (int)strspn(cell + 1, "0123456789");
}

/* Such as Ng1-f3 and b7xa8=Q+. Castling and drops have no longer form. */
static void write_lan(const char *san, const char *coordinates, char text[LAN_SIZE])
{
    if (san[0] == 'O' || strchr(san, '@') || strcmp(san, coordinates) == 0) {
        snprintf(text, LAN_SIZE, "%s", san);
        return;
    }
    const char *to = coordinates + cell_length(coordinates);
    snprintf(text, LAN_SIZE, "%.*s%.*s%c%.*s%s", isupper((unsigned char)san[0]) ? 1 : 0, san,
             cell_length(coordinates), coordinates, strchr(san, 'x') ? 'x' : '-', cell_length(to),
             to, san + strcspn(san, "=+#"));
}

/* A line that starts with '%' is skipped, and one that starts with '[' looks like a tag. */
static void put_word(Rewriter *rewriter, const char *word)
{
    bool wraps = rewriter->column + 1 + strlen(word) > LINE_WIDTH && !strchr("%[", word[0]);
    if (rewriter->column > 0) {
        fputc(wraps ? '\n' : ' ', rewriter->out);
        rewriter->column = wraps ? 0 : rewriter->column + 1;
    }
    fputs(word, rewriter->out);
    rewriter->column += strlen(word);
}

static void put_move(Rewriter *rewriter, const char *san)
{
    char coordinates[TERTIUS_MOVE_TEXT_SIZE], lan[LAN_SIZE];
    tertius_move move = tertius_record_move(rewriter->record, rewriter->ply++);
    tertius_move_text(rewriter->position, move, TERTIUS_COORDINATES, coordinates);
    must_play(rewriter->position, move);
    write_lan(san, coordinates, lan);
    put_word(rewriter, rewriter->notation == NOTATION_LAN ? lan : coordinates);
}

/* Outside comments, only the moves start with a letter. */
static void put_movetext(Rewriter *rewriter, char *movetext)
{
    bool in_comment = false;
    char *rest = NULL;
    for (char *word = strtok_r(movetext, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest)) {
        if (!in_comment && isalpha((unsigned char)word[0]))
            put_move(rewriter, word);
        else
            put_word(rewriter, word);
        in_comment = (in_comment || word[0] == '{') && !strchr(word, '}');
    }
}

static char *san_text(const tertius_record *record)
{
    char *text = NULL;
    size_t length = 0;
    FILE *memory = must_have(open_memstream(&text, &length));
    must_have(tertius_record_write(record, memory, NULL) ? memory : NULL);
    fclose(memory);
    return must_have(text);
}

char *notation_record_text(const tertius_record *record, Notation notation)
{
    char *san = san_text(record), *movetext = strstr(san, "\n\n"), *text = NULL;
    if (notation == NOTATION_SAN || !movetext)
        return san;
    size_t length = 0;
    Rewriter rewriter = {.out = must_have(open_memstream(&text, &length)),
                         .record = record,
                         .position =
                             must_have(tertius_position_copy(tertius_record_start(record), NULL)),
                         .notation = notation};
    fprintf(rewriter.out, "%.*s\n\n", (int)(movetext - san), san);
    put_movetext(&rewriter, movetext);
    fputs("\n\n", rewriter.out);
    must_have(fclose(rewriter.out) == 0 ? text : NULL);
    tertius_position_free(rewriter.position);
    free(san);
    return text;
}
