#pragma once

#include <deque>
#include <unordered_map>

#include "scene/scene.h"
#include "ui/focus.h"
#include "ui/overlays.h"
#include "ui/pointer.h"
#include "ui/repaints.h"
#include "ui/semantics_tracker.h"
#include "ui/shell.h"
#include "ui/tooltip.h"

namespace gesso::engine {

class Transaction;

/// The widgets of one window.
///
/// The host is called only from `prepare` and `handle`, at points where nothing is half done, so that it may mutate or
/// measure the tree from any handler.
class Tree {
 public:
  using Nodes = std::unordered_map<uint32_t, std::shared_ptr<Node>>;

  explicit Tree(Shell& window);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree();

  Node& root() const { return *root_; }
  Node* find(uint32_t id) const;
  size_t node_count() const { return nodes_.size(); }

  /// See `apply_mutations`.
  std::optional<Error> apply(std::span<const std::byte> batch);

  /// If memory runs out, the changes still count, and the next layout finishes them.
  void commit(std::unique_ptr<Transaction> transaction);

  /// For when memory ran out in the middle of something. The next frame lays out and draws everything.
  void start_afresh() { needs_layout_ = is_in_doubt_ = true; }

  void set_size(Point size);
  void set_system_dark(bool is_dark);

  /// Takes an event of the window's, in the tree's units. Returns whether it was a key that did something.
  bool handle(const Event& event);

  /// When it needs a frame, on the clock of `prepare`.
  uint64_t due() const;

  /// Lays out, and lets the host answer, until nothing more changes. Returns the parts that have to be drawn.
  std::vector<Box> prepare(uint64_t now);

  /// Draws within a rectangle of pixels.
  void paint(Scene& scene, double scale, const PixelBox& pixels);

  /// Runs something that the user asked for other than by an event, and tells the host what came of it.
  void act(const std::function<void()>& action);

  const std::optional<TextInput>& text_input() const { return text_input_; }

  // For its nodes and parts.
  uint64_t now() const { return now_; }
  void request_layout() { needs_layout_ = true; }
  void layout();
  void queue(Node& node, SettingName handler, Event event);
  bool send_now(Node& node, SettingName handler, Event event);
  void update_theme();

  Shell& shell;
  Theme theme;
  ParagraphStore paragraphs;
  Repaints repaints;
  Overlays overlays{*this};
  Tooltip tooltip{*this};
  Focus focus{*this};
  Pointer pointer{*this};
  SemanticsTracker semantics{*this};
  std::vector<NodeRef> shortcuts;  // Menu items that have had one.
  NodeRef edit_menu;
  bool is_probing = false;  // The host is asking for a size, and the layout will be put back.

 private:
  friend class Transaction;

  struct Queued {
    NodeRef node;
    SettingName handler;
    Event event;
  };

  void finish_commit();
  void settle();
  void update_text_input();

  Nodes nodes_;
  std::unique_ptr<Transaction> unfinished_;
  uint32_t last_own_id_ = GESSO_LAST_HOST_NODE;
  Node* root_ = nullptr;
  std::deque<Queued> queued_;
  std::optional<TextInput> text_input_;
  Point size_{};
  uint64_t now_ = 0;
  bool needs_layout_ = true;
  bool is_in_doubt_ = false;  // What the nodes keep of their layout may be half updated.
  bool is_system_dark_ = false;
};

}  // namespace gesso::engine
