// A bound on the time and memory that one call may demand. Pictures, shared lists, dashes and blurs all let a few bytes
// ask for a great deal, so each stage tells what it is about to do. A unit is roughly a nanosecond of one core.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace gesso::engine {

/// Fresh memory takes time to map, and this price also bounds how much of it a call can hold.
inline constexpr double kWorkPerByte = 2;

/// 0 restores the default.
void set_work_budget(uint64_t units);

/// Refuses the call if that passes its budget. On a thread that has no meter it does nothing.
void spend_work(double units);

/// Widens this thread's budget as if the call had been given that many bytes.
void count_as_input(size_t bytes);

class WorkMeter;

/// Until the end of a block, charges this thread's work to a meter, or with none, to no one.
class ChargingTo {
 public:
  explicit ChargingTo(WorkMeter* meter);
  ChargingTo(const ChargingTo&) = delete;
  ChargingTo& operator=(const ChargingTo&) = delete;
  ~ChargingTo();

 private:
  WorkMeter* outer_;
};

/// The budget of one call, which the thread that makes it is charged to. Larger input and targets get more.
class WorkMeter {
 public:
  explicit WorkMeter(size_t input_bytes, size_t target_pixels = 0);

  static WorkMeter* current();

 private:
  friend class ChargingTo;
  friend void spend_work(double units);
  friend void count_as_input(size_t bytes);

  void check() const;

  double base_;
  size_t input_bytes_;
  std::atomic<double> spent_ = 0;
  ChargingTo charging_{this};
};

}  // namespace gesso::engine
