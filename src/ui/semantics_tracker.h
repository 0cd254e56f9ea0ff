#pragma once

#include <set>
#include <unordered_map>

#include "ui/semantics.h"
#include "ui/text_block.h"

namespace gesso::engine {

/// What has changed about one node. Its size follows the change, and not the tree.
struct SemanticsUpdate {
  struct Edit {
    size_t at;  // In characters.
    std::string removed;
    std::string inserted;
  };

  struct Child {
    size_t index;
    uint64_t serial;
    NodeRef node;
  };

  uint64_t serial;
  NodeRef node;  // Null if it is gone.
  Semantics before{};
  Semantics after{};
  std::vector<Edit> edits{};
  std::vector<Child> removed{};
  std::vector<Child> added{};
};

/// Follows the nodes that assistive technology has looked at. Until it looks at one, this costs nothing.
class SemanticsTracker {
 public:
  explicit SemanticsTracker(Tree& tree) : tree_(tree) {}

  void watch(Node& node);

  void note(const Node& node);
  void note_children(const Node& node);

  /// Call before the text changes.
  void note_edit(const Node& node, Range range, std::string_view with);

  /// Since the last call. The node that has gained the focus comes last.
  std::vector<SemanticsUpdate> take();

 private:
  struct Watched {
    NodeRef node;
    Semantics semantics;
    std::vector<uint64_t> children;
    std::vector<SemanticsUpdate::Edit> edits{};
    bool has_new_children = false;
  };

  static void compare_children(const Node& node, Watched& watched, SemanticsUpdate& update);

  Tree& tree_;
  std::unordered_map<uint64_t, Watched> watched_;
  std::set<uint64_t> noted_;
  NodeRef focus_;
};

}  // namespace gesso::engine
