/* One of the threads that work out the cells of a what-if. */
#pragma once

/* Takes cell after cell of a what_if_type, which already counts it as a worker and a holder, until
 * none is left or the work is stopped. It then lets go. */
void *what_if_worker_work(void *cells);
