/* All that the engine asks of the operating system and the CPU. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From a clock that never jumps. */
int64_t clock_now_ms(void);

/* Starts a thread with a stack of known size; the default is small on macOS and musl. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* Zeroed memory on a cache line's boundary, in huge pages where the system has them. NULL if it
 * cannot be had, or is more than the machine has. */
void *pages_allocate(size_t size);
void pages_free(void *pages, size_t size);

typedef enum CpuLevel { CPU_PORTABLE, CPU_POPCNT, CPU_AVX2, CPU_BMI2, CPU_AVX512 } CpuLevel;

/* The highest level that this CPU runs at full speed. */
CpuLevel cpu_level(void);

#endif
