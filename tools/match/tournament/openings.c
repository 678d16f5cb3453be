#include "match/tournament/openings.h"

#include "common/failure.h"
#include "match/support/allocate.h"
#include "match/support/games.h"
#include "match/support/hash.h"
#include "match/support/output.h"
#include "match/support/tags.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ARRANGEMENTS = 960 };

static tertius_position *position_at(const Config *config, const char *fen, int arrangement,
                                     tertius_error *error)
{
    return fen ? tertius_position_from_fen(config->variant, config->chess960, fen, error)
               : tertius_position_new(config->variant, config->chess960, arrangement, error);
}

static bool is_over(const tertius_position *position)
{
    return tertius_position_outcome(position).ending != TERTIUS_ONGOING;
}

/* Goes through the moves' text, since the record may be of another rule set. */
static bool copy_moves(Openings *openings, Opening *opening, const tertius_record *record,
                       tertius_position *position, tertius_error *error)
{
    tertius_position *theirs = must_have(tertius_position_copy(tertius_record_start(record), NULL));
    bool copied = true;
    for (size_t i = 0; i < opening->length && copied; i++) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move_text(theirs, tertius_record_move(record, i), TERTIUS_SAN, text);
        text[strcspn(text, "+#")] = '\0'; /* the hash in stored games is of SAN without them */
        openings->hash = hash_text(openings->hash, text);
        opening->moves[i] = tertius_move_parse(position, text, TERTIUS_SAN, error);
        copied = opening->moves[i] != TERTIUS_NO_MOVE &&
                 tertius_position_play(position, opening->moves[i], error) &&
                 tertius_position_play(theirs, tertius_record_move(record, i), error);
    }
    tertius_position_free(theirs);
    return copied;
}

static bool add_opening(void *user, const tertius_record *record, tertius_error *error)
{
    Openings *openings = user;
    const char *fen = tertius_record_tag(record, "FEN");
    size_t length = tertius_record_length(record), most = (size_t)openings->config->openings.plies;
    openings->list = extend(openings->list, openings->count, sizeof *openings->list);
    Opening *opening = &openings->list[openings->count++];
    opening->fen = fen ? format_text("%s", fen) : NULL;
    opening->length = length < most ? length : most;
    opening->moves = allocate(opening->length, sizeof *opening->moves);
    openings->hash = hash_text(openings->hash, fen);

    tertius_position *position =
        position_at(openings->config, fen, TERTIUS_STANDARD_ARRANGEMENT, error);
    bool good = position && copy_moves(openings, opening, record, position, error);
    if (good && is_over(position))
        good = fail_with(error, TERTIUS_ERROR_INVALID, "this opening's game is over%s",
                         length > 0 ? "; plies=N takes only its first N moves" : "");
    tertius_position_free(position);
    return good;
}

static void shuffle(Openings *openings)
{
    uint64_t state = (uint64_t)openings->config->openings.seed;
    openings->hash = hash_number(openings->hash, state);
    for (size_t left = openings->count; left > 1; left--) {
        Opening *chosen = &openings->list[draw_below(&state, left)],
                last = openings->list[left - 1];
        openings->list[left - 1] = *chosen;
        *chosen = last;
    }
}

static bool load_file(Openings *openings, const char *path)
{
    const Config *config = openings->config;
    FILE *file = fopen(path, "rb");
    if (!file) {
        complain("cannot read %s: %s", path, strerror(errno));
        return false;
    }
    Visitor visitor = {add_opening, openings, false, config->variant, config->chess960};
    Reading reading = games_read(file, path, &visitor);
    fclose(file);
    if (reading.cut_line)
        complain("%s:%" PRIu64 ": the game is cut off before its result", path, reading.cut_line);
    else if (!reading.failed && openings->count == 0)
        complain("%s holds no opening", path);
    return !reading.failed && !reading.cut_line && openings->count > 0;
}

bool openings_load(Openings *openings, const Config *config)
{
    const OpeningsConfig *wanted = &config->openings;
    *openings = (Openings){.config = config};
    if (!wanted->path) {
        openings->hash =
            hash_number(hash_number(1, (uint64_t)wanted->seed), (uint64_t)wanted->plies);
        return true;
    }
    if (!load_file(openings, wanted->path))
        return false;
    if (wanted->shuffle)
        shuffle(openings);
    return true;
}

/* Chooses by the moves' text, so that the order in which they are generated does not matter. */
static tertius_move draw_move(const tertius_position *position, uint64_t *state)
{
    tertius_move moves[TERTIUS_MAX_MOVES], chosen = TERTIUS_NO_MOVE;
    size_t count = tertius_position_moves(position, moves);
    uint64_t salt = draw_below(state, UINT64_MAX), highest = 0;
    for (size_t i = 0; i < count; i++) {
        char text[TERTIUS_MOVE_TEXT_SIZE];
        tertius_move_text(position, moves[i], TERTIUS_COORDINATES, text);
        uint64_t lot = hash_text(salt, text);
        if (lot >= highest) {
            highest = lot;
            chosen = moves[i];
        }
    }
    return chosen;
}

static tertius_record *new_record(const Config *config, const char *fen, int arrangement)
{
    tertius_position *start = must_have(position_at(config, fen, arrangement, NULL));
    tertius_record *record = must_have(tertius_record_new(start, NULL));
    tertius_position_free(start);
    return record;
}

static void play_book_move(tertius_record *record, tertius_move move)
{
    must_have(tertius_record_play(record, move, BOOK_COMMENT, NULL) ? record : NULL);
}

static tertius_record *random_opening(const Config *config, int64_t round)
{
    uint64_t state = hash_number(hash_number(0, (uint64_t)config->openings.seed), (uint64_t)round);
    for (;;) {
        tertius_record *record = new_record(config, NULL,
                                            config->chess960 ? (int)draw_below(&state, ARRANGEMENTS)
                                                             : TERTIUS_STANDARD_ARRANGEMENT);
        const tertius_position *position = tertius_record_position(record);
        for (int64_t ply = 0; ply < config->openings.plies && !is_over(position); ply++)
            play_book_move(record, draw_move(position, &state));
        if (!is_over(position))
            return record;
        tertius_record_free(record);
    }
}

tertius_record *openings_start_game(const Openings *openings, int64_t round)
{
    if (openings->count == 0)
        return random_opening(openings->config, round);
    const Opening *opening = &openings->list[(size_t)round % openings->count];
    tertius_record *record =
        new_record(openings->config, opening->fen, TERTIUS_STANDARD_ARRANGEMENT);
    for (size_t i = 0; i < opening->length; i++)
        play_book_move(record, opening->moves[i]);
    return record;
}

void openings_free(Openings *openings)
{
    for (size_t i = 0; i < openings->count; i++) {
        free(openings->list[i].fen);
        free(openings->list[i].moves);
    }
    free(openings->list);
}
