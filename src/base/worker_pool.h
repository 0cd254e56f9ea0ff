// The process's helper threads. The caller always works too, so a frame never waits for a helper to be free.
#pragma once

namespace gesso::engine {

/// The most threads that may share one job, the caller included: GESSO_THREADS, or else the cores that it may use.
int max_workers();

struct Job {
  void (*run)(const void* context, int worker);
  const void* context;
};

void run_job(int workers, Job job);

/// Calls `work(0)` here, and `work(1)` up to `work(workers - 1)` on whichever helpers arrive before that returns. So
/// each call should take tasks from a shared counter until none is left. Rethrows the first exception.
template <class Work>
void share_work(int workers, const Work& work) {
  if (workers <= 1) {
    work(0);
    return;
  }
  run_job(workers, {[](const void* context, int worker) { (*static_cast<const Work*>(context))(worker); }, &work});
}

}  // namespace gesso::engine
