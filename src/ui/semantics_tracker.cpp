#include "ui/semantics_tracker.h"

#include <unordered_set>

#include "ui/tree.h"

namespace gesso::engine {
namespace {

std::vector<uint64_t> child_serials(const Node& node) {
  std::vector<uint64_t> serials(semantic_child_count(node));
  for (size_t i = 0; i < serials.size(); ++i) serials[i] = semantic_child(node, i)->serial;
  return serials;
}

}  // namespace

void SemanticsTracker::watch(Node& node) {
  if (!watched_.contains(node.serial))
    watched_.emplace(node.serial, Watched{&node, semantics_of(node), child_serials(node)});
}

void SemanticsTracker::note(const Node& node) {
  if (watched_.empty()) return;
  // A name may come from what is inside, and a state from what is around.
  for (const Node* each = &node; each != nullptr; each = each->parent) {
    if (watched_.contains(each->serial)) noted_.insert(each->serial);
  }
}

void SemanticsTracker::note_children(const Node& node) {
  const Node* holder = node.widget == Widget::component ? node.container() : &node;
  const auto found = holder == nullptr ? watched_.end() : watched_.find(holder->serial);
  if (found != watched_.end()) found->second.has_new_children = true;
  note(node);
}

void SemanticsTracker::note_edit(const Node& node, Range range, std::string_view with) {
  const auto found = watched_.find(node.serial);
  if (found == watched_.end()) return;
  const size_t at = character_count(std::string_view(node.text_block()->text()).substr(0, range.start));
  found->second.edits.push_back({at, spoken_text(node, range), spoken_text(node, with)});
}

void SemanticsTracker::compare_children(const Node& node, Watched& watched, SemanticsUpdate& update) {
  const std::vector<uint64_t> now = child_serials(node);
  const std::vector<uint64_t> before = std::exchange(watched.children, now);
  // Those that keep their order stay, and any other is taken out and put back.
  size_t kept = 0;
  std::unordered_set<uint64_t> unseen(before.begin(), before.end());
  std::vector<bool> stays(now.size());
  for (size_t i = 0; i < before.size(); ++i) {
    while (kept < now.size() && !unseen.contains(now[kept])) ++kept;
    unseen.erase(before[i]);
    if (kept < now.size() && now[kept] == before[i]) {
      stays[kept++] = true;
    } else {
      update.removed.push_back({i - update.removed.size(), before[i], {}});
    }
  }
  for (size_t i = 0; i < now.size(); ++i) {
    if (!stays[i]) update.added.push_back({i, now[i], semantic_child(node, i)});
  }
}

std::vector<SemanticsUpdate> SemanticsTracker::take() {
  std::vector<SemanticsUpdate> updates;
  if (watched_.empty()) return updates;
  Node* focus = semantic_focus(tree_);
  if (Node* old = std::exchange(focus_, focus).get(); old != focus) {
    if (old != nullptr) note(*old);
    if (focus != nullptr) {
      watch(*focus);
      watched_.at(focus->serial).semantics.is_focused = false;
      note(*focus);
    }
  }
  while (!noted_.empty()) {
    const uint64_t serial = noted_.extract(noted_.begin()).value();
    Watched& watched = watched_.at(serial);
    SemanticsUpdate update{serial, watched.node, watched.semantics};
    Node* node = watched.node.get();
    if (node == nullptr) {
      watched_.erase(serial);
      updates.push_back(std::move(update));
      continue;
    }
    update.after = watched.semantics = semantics_of(*node);
    update.edits = std::exchange(watched.edits, {});
    if (std::exchange(watched.has_new_children, false)) compare_children(*node, watched, update);
    // Its children inherit these.
    if (update.after.is_enabled != update.before.is_enabled || update.after.is_shown != update.before.is_shown) {
      std::ranges::copy_if(watched.children, std::inserter(noted_, noted_.end()),
                           [&](uint64_t child) { return watched_.contains(child); });
    }
    if (update.after != update.before || !update.edits.empty() || !update.added.empty() || !update.removed.empty())
      updates.push_back(std::move(update));
  }
  std::ranges::stable_partition(
      updates, [&](const SemanticsUpdate& each) { return focus == nullptr || each.node.get() != focus; });
  return updates;
}

}  // namespace gesso::engine
