#include "base/work.h"

#include <algorithm>
#include <utility>

#include "base/environment.h"
#include "base/error.h"
#include "base/trial_meter.h"

namespace gesso::engine {
namespace {

constexpr uint64_t kUsualBudget = 2'000'000'000;
constexpr double kPerInputByte = 1000;
constexpr double kPerTargetPixel = 50;
constexpr double kTrialShare = 1.0 / 8;

// Threads add to their meter in steps of this much, so that they seldom meet there.
constexpr double kStep = 100'000;

std::atomic<uint64_t> chosen_budget = 0;

uint64_t budget() {
  static const uint64_t kDefault = number_from_environment("GESSO_WORK_BUDGET", UINT64_MAX).value_or(kUsualBudget);
  const uint64_t chosen = chosen_budget.load(std::memory_order_relaxed);
  return chosen != 0 ? chosen : kDefault;
}

struct Account {
  WorkMeter* meter = nullptr;
  double unreported = 0;
  TrialMeter* trial = nullptr;  // It takes the place of the meter.
};

thread_local Account account;

}  // namespace

void set_work_budget(uint64_t units) { chosen_budget = units; }

void spend_work(double units) {
  Account& own = account;
  own.unreported += units;
  if (own.unreported < kStep) return;
  const double step = std::exchange(own.unreported, 0);
  if (own.trial != nullptr) {
    own.trial->spent_ += step;
    if (own.trial->spent_ > kTrialShare * static_cast<double>(budget()))
      refuse(Status::limit_exceeded, "", "a trial has used up its share of the budget");
    return;
  }
  if (own.meter == nullptr) return;
  own.meter->spent_ += step;
  own.meter->check();
}

void count_as_input(size_t bytes) {
  if (account.meter != nullptr) account.meter->input_bytes_ = std::max(account.meter->input_bytes_, bytes);
}

ChargingTo::ChargingTo(WorkMeter* meter) : outer_(account.meter) {
  if (outer_ != nullptr) outer_->spent_ += account.unreported;
  account = {meter};
}

ChargingTo::~ChargingTo() {
  if (account.meter != nullptr) account.meter->spent_ += account.unreported;
  account = {outer_};
}

TrialMeter::Charging::Charging(TrialMeter& meter) : outer_unreported_(std::exchange(account.unreported, 0)) {
  account.trial = &meter;
}

TrialMeter::Charging::~Charging() {
  std::exchange(account.trial, nullptr)->spent_ += std::exchange(account.unreported, outer_unreported_);
}

WorkMeter::WorkMeter(size_t input_bytes, size_t target_pixels)
    : base_(static_cast<double>(budget()) + kPerTargetPixel * static_cast<double>(target_pixels)),
      input_bytes_(input_bytes) {}

WorkMeter* WorkMeter::current() { return account.meter; }

void WorkMeter::check() const {
  const double allowed = base_ + kPerInputByte * static_cast<double>(input_bytes_);
  if (spent_ > allowed) {
    refuse(
        Status::limit_exceeded, "",
        "this asks for more than its budget of {:.0f} units of work; GESSO_WORK_BUDGET or set_work_budget raises that",
        allowed);
  }
}

}  // namespace gesso::engine
