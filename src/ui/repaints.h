#pragma once

#include "ui/node.h"

namespace gesso::engine {

inline constexpr uint64_t kNever = UINT64_MAX;
inline constexpr uint64_t kMillisecond = 1'000'000;

/// The parts of a window that have to be drawn again, now or at some time.
class Repaints {
 public:
  /// Where it was, and where it will be once it is laid out.
  void add(Node& node);
  void add(const Box& box);
  void add_later(const Box& box, uint64_t time) { timers_.push_back({box, time}); }
  void add_everything() { add(kEverywhere); }

  /// When the next frame is needed: 0 for at once, or kNever.
  uint64_t due() const;

  /// Returns what is due by now, and forgets it.
  std::vector<Box> take(uint64_t now);

 private:
  struct Timer {
    Box box;
    uint64_t time;
  };

  std::vector<Box> boxes_;
  std::vector<NodeRef> nodes_;
  std::vector<Timer> timers_;
};

}  // namespace gesso::engine
