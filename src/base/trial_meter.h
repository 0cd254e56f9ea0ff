#pragma once

#include <atomic>

namespace gesso::engine {

/// For work that is done early and may be thrown away, which must not decide whether a call keeps to its budget.
class TrialMeter {
 public:
  /// Until the end of a block, charges this thread's work here. `spend_work` refuses it past a share of the budget.
  class Charging {
   public:
    explicit Charging(TrialMeter& meter);
    Charging(const Charging&) = delete;
    Charging& operator=(const Charging&) = delete;
    ~Charging();

   private:
    double outer_unreported_;
  };

  /// Returns what was spent, and starts again.
  double take_spent() { return spent_.exchange(0); }

 private:
  friend void spend_work(double units);

  std::atomic<double> spent_ = 0;
};

}  // namespace gesso::engine
