#include "base/worker_pool.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "base/cpu_quota.h"
#include "base/environment.h"
#include "base/waiting.h"
#include "base/work.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace gesso::engine {
namespace {

constexpr int kMostWorkers = 256;

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

int configured_workers() {
  const std::optional<uint64_t> chosen = number_from_environment("GESSO_THREADS", kMostWorkers);
  return chosen ? static_cast<int>(*chosen) : std::clamp(std::min(usable_cores(), cpu_quota()), 1, kMostWorkers);
}

/// Serves one job at a time. Other callers work alone meanwhile, which suits a process that is already parallel.
class Pool {
 public:
  bool take_turn(Job job) {
    if (is_taken_ || is_taken_.exchange(true)) return false;
    const std::scoped_lock lock(mutex_);
    job_ = job;
    account_ = WorkAccount::current();
    next_worker_ = 1;
    return true;
  }

  /// For workers from `first` up to `end`.
  void open_seats(int first, int end) {
    start_helpers(end - 1);
    {
      const std::scoped_lock lock(mutex_);
      open_seats_ += end - first;
    }
    for (int seat = first; seat < end; ++seat) job_posted_.notify_one();
  }

  void work(int worker) {
    try {
      const ChargingTo charging(account_);
      job_.run(job_.context, worker);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  /// Returns the job's first exception.
  std::exception_ptr end_turn() {
    std::unique_lock lock(mutex_);
    open_seats_ = 0;
    lock.unlock();
    helpers_done_.wait([&] { return busy_helpers_ == 0; });
    lock.lock();
    is_taken_ = false;
    return std::exchange(failure_, nullptr);
  }

 private:
  void start_helpers(int wanted) {
    try {
      for (; helpers_ < wanted; ++helpers_) std::thread([this] { serve(); }).detach();
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads draw the same frame.
    }
  }

  [[noreturn]] void serve() {
    while (true) {
      spin_briefly_until([&] { return open_seats_ > 0; });
      std::unique_lock lock(mutex_);
      job_posted_.wait(lock, [&] { return open_seats_ > 0; });
      --open_seats_;
      ++busy_helpers_;
      const int worker = next_worker_++;
      lock.unlock();
      work(worker);
      if (--busy_helpers_ == 0) helpers_done_.notify();
    }
  }

  std::atomic<bool> is_taken_ = false;
  int helpers_ = 0;

  std::mutex mutex_;  // Guards what follows. The atomics are also read without it, while spinning.
  std::condition_variable job_posted_;
  Signal helpers_done_;
  Job job_{};
  WorkAccount* account_ = nullptr;
  int next_worker_ = 0;
  std::atomic<int> open_seats_ = 0;
  std::atomic<int> busy_helpers_ = 0;
  std::exception_ptr failure_;
};

Pool& pool() {
  // Its threads outlive static destructors. A forked child has none of them, so it starts afresh.
  static Pool* const shared = [] {
    if (pthread_atfork(nullptr, nullptr, [] { new (&pool()) Pool; }) != 0) throw std::bad_alloc();
    return new Pool;
  }();
  return *shared;
}

}  // namespace

int max_workers() {
  static const int count = configured_workers();
  return count;
}

bool SharedJob::invite(int workers) {
  if (workers > workers_ && (workers_ > 1 || pool().take_turn(job_)))
    pool().open_seats(std::exchange(workers_, workers), workers);
  return workers_ > 1;
}

void SharedJob::join() {
  if (std::exchange(workers_, 1) == 1) return job_.run(job_.context, 0);
  pool().work(0);
  if (const std::exception_ptr failure = pool().end_turn()) std::rethrow_exception(failure);
}

void SharedJob::send_away() {
  if (std::exchange(workers_, 1) > 1) pool().end_turn();
}

}  // namespace gesso::engine
