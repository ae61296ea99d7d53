#include "base/parallel.h"

#include "base/number.h"

#include <pthread.h>
#include <sched.h>

int core_count(void)
{
	cpu_set_t set;
	return sched_getaffinity(0, sizeof set, &set) == 0 ? most_of(1, CPU_COUNT(&set)) : 1;
}

/*
 * Left to itself, the kernel may queue a new thread behind the one that made it, for as long as a
 * block's work takes. So it is kept to the other cores, if there are enough to go round.
 */
static void keep_off_this_core(pthread_attr_t *attributes, int threads)
{
	cpu_set_t others;
	if (threads < 2 || sched_getaffinity(0, sizeof others, &others) != 0 ||
	    CPU_COUNT(&others) < threads)
		return;
	CPU_CLR(sched_getcpu(), &others);
	pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

void in_parallel(void *items, int count, size_t size, void *(*work)(void *item))
{
	AUTO_FREE pthread_t *threads = allocate(count, sizeof(pthread_t));
	AUTO_FREE bool *is_running = allocate(count, sizeof *is_running);
	pthread_attr_t attributes;
	pthread_attr_init(&attributes);
	keep_off_this_core(&attributes, count);
	for (int i = 1; i < count; i++)
		is_running[i] = pthread_create(&threads[i], &attributes, work,
					       (char *)items + i * size) == 0;
	pthread_attr_destroy(&attributes);
	for (int i = 0; i < count; i++)
		if (is_running[i])
			pthread_join(threads[i], NULL);
		else
			work((char *)items + i * size);
}
