#include "match/tournament/openings.h"

#include "common/failure.h"
#include "common/hash.h"
#include "match/support/allocate.h"
#include "match/support/games.h"
#include "match/support/output.h"
#include "match/support/tags.h"
#include "match/tournament/random_opening.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static tertius_position *position_at(const Config *config, const char *fen, tertius_error *error)
{
    return fen ? tertius_position_from_fen(config->variant, config->chess960, fen, error)
               : tertius_position_new(config->variant, config->chess960,
                                      TERTIUS_STANDARD_ARRANGEMENT, error);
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

    tertius_position *position = position_at(openings->config, fen, error);
    bool good = position && copy_moves(openings, opening, record, position, error);
    if (good && is_over(position))
        good = fail_with(error, TERTIUS_ERROR_INVALID, "this opening's game is over%s",
                         length > 0 ? "; plies=N takes only its first N moves" : "");
    if (good)
        index_add(&openings->positions, hash_number(0, tertius_position_key(position)), NULL);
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

static bool load_book(Openings *openings, const OpeningsConfig *wanted)
{
    bool loaded = load_file(openings, wanted->path);
    openings->distinct = openings->positions.count;
    index_free(&openings->positions);
    if (loaded && (size_t)wanted->skipped >= openings->count) {
        complain("start=%" PRId64 " is past the end of %s, which holds %zu opening%s",
                 wanted->skipped + 1, wanted->path, openings->count, plural(openings->count));
        return false;
    }
    if (loaded && wanted->shuffle)
        shuffle(openings);
    return loaded;
}

bool openings_load(Openings *openings, const Config *config)
{
    const OpeningsConfig *wanted = &config->openings;
    *openings = (Openings){.config = config};
    if (!wanted->path) {
        openings->hash =
            hash_number(hash_number(1, (uint64_t)wanted->seed), (uint64_t)wanted->plies);
        openings->distinct = wanted->plies == 0 && !config->chess960;
    } else if (!load_book(openings, wanted)) {
        return false;
    }
    if (wanted->skipped > 0)
        openings->hash = hash_number(openings->hash, (uint64_t)wanted->skipped);
    return true;
}

tertius_record *openings_start_game(const Openings *openings, int64_t round, uint64_t begun)
{
    const Config *config = openings->config;
    int64_t number = round + config->openings.skipped;
    if (openings->count == 0)
        return random_opening(config, number, begun);
    const Opening *opening = &openings->list[(size_t)number % openings->count];
    tertius_position *start = must_have(position_at(config, opening->fen, NULL));
    tertius_record *record = must_have(tertius_record_new(start, NULL));
    tertius_position_free(start);
    for (size_t i = 0; i < opening->length; i++)
        must_have(tertius_record_play(record, opening->moves[i], BOOK_COMMENT, NULL) ? record
                                                                                     : NULL);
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
