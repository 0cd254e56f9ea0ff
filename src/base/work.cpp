#include "base/work.h"

#include <algorithm>
#include <utility>

#include "base/environment.h"
#include "base/error.h"

namespace gesso::engine {
namespace {

constexpr uint64_t kUsualBudget = 2'000'000'000;
constexpr double kPerInputByte = 1000;
constexpr double kPerTargetPixel = 50;
constexpr double kTrialShare = 1.0 / 8;

// Threads add to their account in steps of this much, so that they seldom meet there.
constexpr double kStep = 100'000;

std::atomic<uint64_t> chosen_budget = 0;

uint64_t budget() {
  static const uint64_t kDefault = number_from_environment("GESSO_WORK_BUDGET", UINT64_MAX).value_or(kUsualBudget);
  const uint64_t chosen = chosen_budget.load(std::memory_order_relaxed);
  return chosen != 0 ? chosen : kDefault;
}

struct Charges {
  WorkAccount* account = nullptr;
  double unreported = 0;
};

thread_local Charges charges;

}  // namespace

void set_work_budget(uint64_t units) { chosen_budget = units; }

void spend_work(double units) {
  Charges& own = charges;
  own.unreported += units;
  if (own.unreported < kStep) return;
  const double step = std::exchange(own.unreported, 0);
  if (own.account == nullptr) return;
  own.account->spent_ += step;
  own.account->check();
}

void count_as_input(size_t bytes) {
  if (charges.account != nullptr) charges.account->input_bytes_ = std::max(charges.account->input_bytes_, bytes);
}

ChargingTo::ChargingTo(WorkAccount* account) : outer_(charges.account) {
  if (outer_ != nullptr) outer_->spent_ += charges.unreported;
  charges = {account};
}

ChargingTo::~ChargingTo() {
  if (charges.account != nullptr) charges.account->spent_ += charges.unreported;
  charges = {outer_};
}

WorkAccount* WorkAccount::current() { return charges.account; }

void WorkAccount::open(size_t input_bytes, size_t target_pixels) {
  base_ = static_cast<double>(budget()) + kPerTargetPixel * static_cast<double>(target_pixels);
  input_bytes_ = input_bytes;
  spent_ = 0;
}

void WorkAccount::open_for_trial() {
  open(0, 0);
  base_ *= kTrialShare;
}

void WorkAccount::check() const {
  const double allowed = base_ + kPerInputByte * static_cast<double>(input_bytes_);
  if (spent_ > allowed) {
    refuse(
        Status::limit_exceeded, "",
        "this asks for more than its budget of {:.0f} units of work; GESSO_WORK_BUDGET or set_work_budget raises that",
        allowed);
  }
}

}  // namespace gesso::engine
