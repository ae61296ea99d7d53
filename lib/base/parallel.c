#include "base/parallel.h"

#include "base/number.h"

#include <pthread.h>
#include <sched.h>

int core_count(void)
{
	cpu_set_t set;
	return sched_getaffinity(0, sizeof set, &set) == 0 ? most_of(1, CPU_COUNT(&set)) : 1;
}

void in_parallel(void *items, int count, size_t size, void *(*work)(void *item))
{
	AUTO_FREE pthread_t *threads = allocate(count, sizeof(pthread_t));
	AUTO_FREE bool *is_running = allocate(count, sizeof *is_running);
	for (int i = 1; i < count; i++)
		is_running[i] =
			pthread_create(&threads[i], NULL, work, (char *)items + i * size) == 0;
	for (int i = 0; i < count; i++)
		if (is_running[i])
			pthread_join(threads[i], NULL);
		else
			work((char *)items + i * size);
}
