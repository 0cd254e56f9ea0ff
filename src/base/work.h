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

/// Refuses the call if that passes its budget. On a thread that has no account it does nothing.
void spend_work(double units);

/// Widens this thread's budget as if the call had been given that many bytes.
void count_as_input(size_t bytes);

/// The work that threads have been charged for, and the most that there may be.
class WorkAccount {
 public:
  /// The one that this thread is charged to, if any.
  static WorkAccount* current();

  /// Starts again, for a call. Larger input and targets get more.
  void open(size_t input_bytes, size_t target_pixels);

  /// Starts again with a share of the budget, for work that is done early and may be thrown away.
  void open_for_trial();

  /// Returns what was spent, and forgets it.
  double take_spent() { return spent_.exchange(0); }

 private:
  friend class ChargingTo;
  friend class Refund;
  friend void spend_work(double units);
  friend void count_as_input(size_t bytes);

  void check() const;

  double base_ = 0;
  size_t input_bytes_ = 0;
  std::atomic<double> spent_ = 0;
};

/// Until the end of a block, charges this thread's work to an account, or with none, to no one.
class ChargingTo {
 public:
  explicit ChargingTo(WorkAccount* account);
  ChargingTo(const ChargingTo&) = delete;
  ChargingTo& operator=(const ChargingTo&) = delete;
  ~ChargingTo();

 private:
  WorkAccount* outer_;
};

/// For an attempt whose work may have to be done again another way, and should count only once.
class Refund {
 public:
  /// Takes back all that this thread's account has been charged since it was made.
  void claim() const {
    if (account_ != nullptr) account_->spent_ = before_;
  }

 private:
  WorkAccount* account_ = WorkAccount::current();
  double before_ = account_ == nullptr ? 0 : account_->spent_.load();
};

/// The budget of one call, which the thread that makes it is charged to.
class WorkMeter {
 public:
  explicit WorkMeter(size_t input_bytes, size_t target_pixels = 0) { account_.open(input_bytes, target_pixels); }

 private:
  WorkAccount account_;
  ChargingTo charging_{&account_};
};

}  // namespace gesso::engine
