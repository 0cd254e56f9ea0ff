// The process's helper threads. The caller always works too, so a frame never waits for a helper to be free.
#pragma once

namespace gesso::engine {

/// The most threads that may share one job, the caller included: GESSO_THREADS, or else the cores that it may use.
int max_workers();

struct Job {
  void (*run)(void* context, int worker);
  void* context;
};

/// A job that helpers may start on while the caller does something else. Worker 0 is the caller, and the others are
/// whichever helpers arrive in time, so each should take tasks from a shared source until none is left.
class SharedJob {
 public:
  explicit SharedJob(Job job) : job_(job) {}
  SharedJob(const SharedJob&) = delete;
  SharedJob& operator=(const SharedJob&) = delete;
  ~SharedJob() { send_away(); }

  /// Raises the number of workers. Returns false if no helper will come, as they serve one job at a time.
  bool invite(int workers);

  /// Does the caller's part, waits for the helpers, and rethrows the first exception.
  void join();

  /// Only waits for the helpers. The job can then be run again.
  void send_away();

 private:
  Job job_;
  int workers_ = 1;
};

/// Calls `work(worker)` as a SharedJob does.
template <class Work>
void share_work(int workers, Work work) {
  if (workers <= 1) {
    work(0);
    return;
  }
  SharedJob job({[](void* context, int worker) { (*static_cast<Work*>(context))(worker); }, &work});
  job.invite(workers);
  job.join();
}

}  // namespace gesso::engine
