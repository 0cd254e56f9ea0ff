#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>

namespace gesso::cli {

/// Ends the process with a message, unless it is destroyed in time.
class Deadline {
 public:
  Deadline(std::chrono::duration<double> time, std::string message)
      : watcher_([time, kept = std::move(message)](const std::stop_token& done) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(lock, done, time, [] { return false; });
          if (done.stop_requested()) return;
          std::fputs(kept.c_str(), stderr);
          std::_Exit(1);
        }) {}

 private:
  std::jthread watcher_;
};

}  // namespace gesso::cli
