#include "ui/repaints.h"

namespace gesso::engine {
namespace {

// Each box costs a walk of the tree, and each node a walk to the root. Past these, drawing more is cheaper.
constexpr size_t kMostBoxes = 8;
constexpr size_t kMostNodes = 2048;

double area(const Box& box) { return box.width() * box.height(); }

}  // namespace

void Repaints::add(Node& node) {
  if (node.awaits_paint) return;
  if (nodes_.size() == kMostNodes) return add_everything();
  nodes_.emplace_back(&node);
  node.awaits_paint = true;
  add(node.painted);
}

void Repaints::add(const Box& box) {
  if (box.is_empty()) return;
  auto other = std::ranges::find_if(boxes_, [&](const Box& kept) { return touch(kept, box); });
  if (other != boxes_.end() && other->contains(box)) return;
  if (other == boxes_.end() && boxes_.size() == kMostBoxes)
    other = std::ranges::min_element(boxes_, {}, [&](const Box& kept) { return area(kept.united(box)) - area(kept); });
  if (other == boxes_.end()) return boxes_.push_back(box);
  const Box both = other->united(box);
  boxes_.erase(other);
  add(both);
}

uint64_t Repaints::due() const {
  if (!boxes_.empty() || !nodes_.empty()) return 0;
  return timers_.empty() ? kNever : std::ranges::min(timers_, {}, &Timer::time).time;
}

std::vector<Box> Repaints::take(uint64_t now) {
  for (const NodeRef& ref : std::exchange(nodes_, {})) {
    Node* node = ref.get();
    if (node == nullptr) continue;
    node->awaits_paint = false;
    if (node->layer() != nullptr) add(node->visible_part(node->reach()));
  }
  std::erase_if(timers_, [&](const Timer& timer) {
    if (timer.time <= now) add(timer.box);
    return timer.time <= now;
  });
  return std::exchange(boxes_, {});
}

}  // namespace gesso::engine
