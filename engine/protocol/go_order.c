#include "go_order.h"

#include "words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Thirty years: far from overflow in any sum that a clock takes part in. */
#define MAX_TIME_MS INT64_C(1000000000000)

/* Values past `low` or `high` mean that bound: GUIs send "depth 255" for "as deep as you can". */
typedef struct NumberLimit {
    const char *name;
    size_t offset;
    int64_t low, high;
    bool is_time; /* may be negative, and may have a fraction */
} NumberLimit;

#define TIME_LIMIT(name, member)                                                                   \
    {                                                                                              \
        name, offsetof(tertius_limits, member), 0, MAX_TIME_MS, true                               \
    }
#define COUNT_LIMIT(name, member, low, high)                                                       \
    {                                                                                              \
        name, offsetof(tertius_limits, member), low, high, false                                   \
    }

static const NumberLimit NUMBER_LIMITS[] = {
    TIME_LIMIT("wtime", time_ms[TERTIUS_WHITE]),
    TIME_LIMIT("rtime", time_ms[TERTIUS_RED]),
    TIME_LIMIT("btime", time_ms[TERTIUS_BLACK]),
    TIME_LIMIT("winc", increment_ms[TERTIUS_WHITE]),
    TIME_LIMIT("rinc", increment_ms[TERTIUS_RED]),
    TIME_LIMIT("binc", increment_ms[TERTIUS_BLACK]),
    TIME_LIMIT("movetime", move_time_ms),
    COUNT_LIMIT("movestogo", moves_to_go, 0, TERTIUS_MAX_PLIES),
    COUNT_LIMIT("depth", depth, 1, TERTIUS_MAX_DEPTH),
    COUNT_LIMIT("nodes", nodes, 1, INT64_MAX),
    COUNT_LIMIT("mate", mate, 1, TERTIUS_MAX_DEPTH / TERTIUS_PLAYERS),
};

typedef struct OrderReader {
    GoOrder *order;
    const tertius_position *position;
    const char *rest;
    char fault[sizeof(tertius_error)];
} OrderReader;

PRINTF_LIKE(2) static void note_fault(OrderReader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!*reader->fault)
        vsnprintf(reader->fault, sizeof reader->fault, format, arguments);
    va_end(arguments);
}

static const NumberLimit *find_number_limit(Word name)
{
    for (size_t i = 0; i < sizeof NUMBER_LIMITS / sizeof *NUMBER_LIMITS; i++)
        if (word_is(name, NUMBER_LIMITS[i].name))
            return &NUMBER_LIMITS[i];
    return NULL;
}

static bool at_keyword_or_end(const char *rest)
{
    Word next = take_word(&rest);
    return next.length == 0 || find_number_limit(next) || word_is(next, "infinite") ||
           word_is(next, "ponder") || word_is(next, "searchmoves");
}

static Word without_fraction(Word number)
{
    const char *point = memchr(number.start, '.', number.length);
    if (point && point + 1 + strspn(point + 1, "0123456789") == number.start + number.length)
        number.length = (size_t)(point - number.start);
    return number;
}

static void read_number(OrderReader *reader, const NumberLimit *limit)
{
    if (at_keyword_or_end(reader->rest)) {
        note_fault(reader, "go %s needs a number", limit->name);
        return;
    }
    Word given = take_word(&reader->rest);
    int64_t value;
    if (!word_to_number(limit->is_time ? without_fraction(given) : given,
                        limit->is_time ? INT64_MIN : 0, INT64_MAX, &value)) {
        note_fault(reader, "go %s needs a %s, not '%.*s'", limit->name,
                   limit->is_time ? "time in milliseconds" : "count", QUOTED(given));
        return;
    }
    value = value < limit->low ? limit->low : value > limit->high ? limit->high : value;
    memcpy((char *)&reader->order->limits + limit->offset, &value, sizeof value);
}

static void add_search_move(OrderReader *reader, Word given)
{
    char text[TERTIUS_MOVE_TEXT_SIZE];
    tertius_move move = word_copy(given, text, sizeof text)
                            ? tertius_move_parse(reader->position, text, TERTIUS_COORDINATES, NULL)
                            : TERTIUS_NO_MOVE;
    if (move == TERTIUS_NO_MOVE || move == TERTIUS_RESIGN) {
        note_fault(reader, "go searchmoves: '%.*s' is not a legal move", QUOTED(given));
        return;
    }
    GoOrder *order = reader->order;
    for (size_t i = 0; i < order->limits.search_move_count; i++)
        if (order->search_moves[i] == move)
            return;
    order->search_moves[order->limits.search_move_count++] = move;
}

static void read_search_moves(OrderReader *reader)
{
    while (!at_keyword_or_end(reader->rest)) {
        Word given = take_word(&reader->rest);
        if (reader->position)
            add_search_move(reader, given);
    }
}

static void read_limit(OrderReader *reader)
{
    Word name = take_word(&reader->rest);
    const NumberLimit *limit = find_number_limit(name);
    if (limit)
        read_number(reader, limit);
    else if (word_is(name, "infinite"))
        reader->order->infinite = true;
    else if (word_is(name, "ponder"))
        reader->order->ponder = true;
    else if (word_is(name, "searchmoves"))
        read_search_moves(reader);
    else
        note_fault(reader, "go has no limit '%.*s'", QUOTED(name));
}

static void settle_limits(OrderReader *reader)
{
    GoOrder *order = reader->order;
    tertius_limits *limits = &order->limits;
    if (limits->moves_to_go == 0)
        limits->moves_to_go = TERTIUS_NO_LIMIT;
    if (order->infinite)
        limits->move_time_ms = TERTIUS_NO_LIMIT;
    order->timed = limits->move_time_ms != TERTIUS_NO_LIMIT;
    for (int player = 0; player < TERTIUS_PLAYERS; player++) {
        if (order->infinite)
            limits->time_ms[player] = TERTIUS_NO_LIMIT;
        order->timed |= limits->time_ms[player] != TERTIUS_NO_LIMIT;
    }
    order->counted = limits->depth != TERTIUS_NO_LIMIT || limits->nodes != TERTIUS_NO_LIMIT ||
                     limits->mate != TERTIUS_NO_LIMIT;
    /* A mistyped limit must not turn into an endless search. */
    if (*reader->fault && !order->timed && !order->counted && !order->infinite) {
        limits->depth = 1;
        order->counted = true;
    }
}

void go_order_read(GoOrder *order, const char *arguments, const tertius_position *position,
                   Output *out)
{
    order->limits = tertius_limits_none();
    order->limits.search_moves = order->search_moves;
    order->infinite = order->ponder = false;
    OrderReader reader = {order, position, arguments, ""};
    while (*reader.rest)
        read_limit(&reader);
    settle_limits(&reader);
    if (*reader.fault)
        output_error(out, SESSION_WRONG_CALL, "%s", reader.fault);
}
