// The back ends of this platform, and what happens when one fails.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/work.h"

namespace gesso::engine {

struct BackendEntry {
  Backend backend;
  const char* name;  // For opengl, that of SDL's renderer.
};

/// Best first.
std::span<const BackendEntry> backend_table();

/// `asked`, or if that is automatic, what GESSO_BACKEND says.
Backend backend_or_default(Backend asked);

/// Refuses a GPU that is made of software, which is slower than the rasterizer.
void check_is_hardware(const std::string& device_name);

enum class Stage : uint8_t { device, surface, present };

/// For tests. `inject` is called as a back end comes to each stage, and may throw a graphics error.
struct Faults {
  std::function<void(Backend, Stage)> inject;
  bool accepts_software = false;
};

Faults& faults();

inline void reach_stage(Backend backend, Stage stage) {
  if (faults().inject) faults().inject(backend, stage);
}

/// Keeps a working back end. A `Product` tells its `device_name()`.
template <class Product>
class BackendChain {
 public:
  using Make = std::function<std::unique_ptr<Product>(const BackendEntry&)>;

  BackendChain(Backend wanted, Make make) : is_automatic_(wanted == Backend::automatic), make_(std::move(make)) {
    for (const BackendEntry& entry : backend_table()) {
      if (is_automatic_ || entry.backend == wanted) entries_.push_back(entry);
    }
  }

  /// Calls `use(product, is_new)`. After a graphics error it does so again with a new one of the same kind, and then
  /// with the next kind. If none is left it throws, and a later call starts from the last kind.
  template <class Use>
  auto attempt(const Use& use) {
    const Refund refund;
    for (int failures = 0;; refund.claim()) {
      const bool is_new = product_ == nullptr;
      try {
        if (is_new) product_ = make_checked();
        return use(*product_, is_new);
      } catch (const Error& error) {
        if (error.status == Status::limit_exceeded) throw;  // The frame is at fault, not the back end.
        const bool had_started = std::exchange(product_, nullptr) != nullptr;
        if (error.status != Status::graphics_error && error.status != Status::unavailable) throw;
        if (had_started && ++failures < kTries) continue;
        give_up_on_current(error);
        failures = 0;
      } catch (...) {
        product_.reset();
        throw;
      }
    }
  }

  Backend backend() const { return entries_[index_].backend; }

  /// A line for each that was passed over.
  const std::string& reasons() const { return reasons_; }

 private:
  static constexpr int kTries = 2;

  std::unique_ptr<Product> make_checked() const {
    std::unique_ptr<Product> made = make_(entries_[index_]);
    if (is_automatic_ && backend() != Backend::cpu) check_is_hardware(made->device_name());
    return made;
  }

  void give_up_on_current(const Error& error) {
    const std::string reason = std::format("{}: {}", entries_[index_].name, error.what());
    if (index_ + 1 == entries_.size()) refuse(Status::graphics_error, "", "{}{}", reasons_, reason);
    reasons_ += reason + '\n';
    ++index_;
  }

  bool is_automatic_;
  Make make_;
  std::vector<BackendEntry> entries_;
  size_t index_ = 0;
  std::unique_ptr<Product> product_;
  std::string reasons_;
};

}  // namespace gesso::engine
