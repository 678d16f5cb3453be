/* Games, reduced to the features of their positions. */
#ifndef TUNE_SAMPLES_H
#define TUNE_SAMPLES_H

#include "network/features.h"
#include "rules/position.h"
#include "tertius/record.h"

/* The comment on a move that was played by lot. What follows says nothing of what went before. */
#define RANDOM_MARK "random"

/* The tag that names the colour of a player who was given weaker opponents. */
#define LEARNER_TAG "Learner"

typedef struct Sample {
    const uint16_t *features; /* one player's after another's */
    uint8_t count[PLAYERS];
    uint8_t mover, out; /* the player who is out, or NOBODY */
    uint8_t victim;     /* the colour of the piece that the mover took, or NOBODY */
    bool is_cut_off;    /* from the rest of the game, by a random move or by adjudication */
} Sample;

typedef struct Lesson {
    float points[PLAYERS];
    Colour learner; /* the player to learn for, or NOBODY for all three */
    bool held_out;  /* never fitted to, only measured on */
    size_t count;
    Sample samples[]; /* and after them their features */
} Lesson;

/* The latest games. */
typedef struct Course {
    const RuleSet *rules;
    Lesson **lessons;
    size_t count, capacity;
    size_t added; /* those that were dropped again included */
} Course;

static inline bool is_taught(const Lesson *lesson, Colour player)
{
    return lesson->learner == NOBODY || lesson->learner == player;
}

/* The search plays out the captures that the viewer makes or suffers, and evaluates the rest. */
static inline bool is_seen_by(const Sample *sample, Colour viewer)
{
    return sample->out != viewer &&
           (sample->victim == NOBODY || (sample->victim != viewer && sample->mover != viewer));
}

/* NULL if there is no memory. The caller frees it. */
Lesson *lesson_of(const tertius_record *record);

/* It holds no memory until a lesson is added. */
Course course_new(const RuleSet *rules, size_t capacity);

/* Takes the lesson over, and drops the oldest if the course is full. False if it is NULL or there
 * is no memory. */
bool course_add(Course *course, Lesson *lesson);

/* Adds the file's games under the course's rules that were played out, and passes over the rest. */
bool course_read(Course *course, const char *path, tertius_error *error);
void course_free(Course *course);

#endif
