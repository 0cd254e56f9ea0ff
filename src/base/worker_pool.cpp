#include "base/worker_pool.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "base/cpu_quota.h"
#include "base/environment.h"
#include "base/work.h"

#ifdef __linux__
#include <sched.h>
#endif

namespace gesso::engine {
namespace {

constexpr int kMostWorkers = 256;

// A frame's two stages follow each other within microseconds, and waking a sleeping thread takes about fifty.
constexpr std::chrono::microseconds kSpinTime{100};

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

template <class Condition>
void spin_until(const Condition& holds) {
  const auto deadline = std::chrono::steady_clock::now() + kSpinTime;
  while (!holds() && std::chrono::steady_clock::now() < deadline) hwy::Pause();
}

/// Serves one job at a time. Other callers work alone meanwhile, which suits a process that is already parallel.
class Pool {
 public:
  void run(int workers, Job job) {
    const std::unique_lock turn(turn_, std::try_to_lock);
    if (!turn.owns_lock()) {
      job.run(job.context, 0);
      return;
    }
    start_helpers(workers - 1);
    {
      const std::scoped_lock lock(mutex_);
      job_ = job;
      meter_ = WorkMeter::current();
      next_worker_ = 1;
      open_seats_ = workers - 1;
    }
    for (int seat = 1; seat < workers; ++seat) job_posted_.notify_one();
    work(0);
    if (const std::exception_ptr failure = finish()) std::rethrow_exception(failure);
  }

 private:
  void start_helpers(int wanted) {
    try {
      for (; helpers_ < wanted; ++helpers_) std::thread([this] { serve(); }).detach();
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads draw the same frame.
    }
  }

  void work(int worker) {
    try {
      const ChargingTo charging(meter_);
      job_.run(job_.context, worker);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
  }

  std::exception_ptr finish() {
    std::unique_lock lock(mutex_);
    open_seats_ = 0;
    lock.unlock();
    spin_until([&] { return busy_helpers_ == 0; });
    lock.lock();
    helpers_done_.wait(lock, [&] { return busy_helpers_ == 0; });
    return std::exchange(failure_, nullptr);
  }

  [[noreturn]] void serve() {
    while (true) {
      spin_until([&] { return open_seats_ > 0; });
      std::unique_lock lock(mutex_);
      job_posted_.wait(lock, [&] { return open_seats_ > 0; });
      --open_seats_;
      ++busy_helpers_;
      const int worker = next_worker_++;
      lock.unlock();
      work(worker);
      lock.lock();
      if (--busy_helpers_ == 0) helpers_done_.notify_one();
    }
  }

  std::mutex turn_;
  int helpers_ = 0;

  std::mutex mutex_;  // Guards what follows. The atomics are also read without it, while spinning.
  std::condition_variable job_posted_;
  std::condition_variable helpers_done_;
  Job job_{};
  WorkMeter* meter_ = nullptr;
  int next_worker_ = 0;
  std::atomic<int> open_seats_ = 0;
  std::atomic<int> busy_helpers_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

int max_workers() {
  static const int count = configured_workers();
  return count;
}

void run_job(int workers, Job job) {
  static auto* const pool = new Pool;  // Its threads outlive static destructors.
  pool->run(workers, job);
}

}  // namespace gesso::engine
