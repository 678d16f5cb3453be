#include "match/tournament/schedule.h"

#include "match/support/allocate.h"

static void add_rotations(Schedule *schedule, uint8_t a, uint8_t b, uint8_t c)
{
    const Seating rotations[] = {{{a, b, c}}, {{c, a, b}}, {{b, c, a}}};
    for (size_t i = 0; i < LENGTH_OF(rotations); i++) {
        schedule->seatings = extend(schedule->seatings, schedule->count, sizeof(Seating));
        schedule->seatings[schedule->count++] = rotations[i];
    }
}

Schedule schedule_new(size_t entrants, bool gauntlet)
{
    Schedule schedule = {0};
    uint8_t count = (uint8_t)entrants, firsts = gauntlet ? 1 : count;
    if (count == 2) {
        add_rotations(&schedule, 0, 1, 1);
        add_rotations(&schedule, 1, 0, 0);
    }
    for (uint8_t a = 0; a < firsts; a++) {
        for (uint8_t b = a + 1; b < count; b++) {
            for (uint8_t c = b + 1; c < count; c++) {
                add_rotations(&schedule, a, b, c);
                add_rotations(&schedule, a, c, b);
            }
        }
    }
    return schedule;
}
