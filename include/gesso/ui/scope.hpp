// The runtime: each component in a window, and what they share.
#pragma once

#include "gesso/ui/view.hpp"

namespace gesso::ui::detail {

/// Sets a variable until the end of a block.
template <class T>
class Assigned {
 public:
  Assigned(T& variable, T value) : variable_(variable), old_(std::exchange(variable, value)) {}
  Assigned(const Assigned&) = delete;
  Assigned& operator=(const Assigned&) = delete;
  ~Assigned() { variable_ = old_; }

 private:
  T& variable_;
  T old_;
};

/// What the scopes of one window share. Only the mailbox is for other threads.
struct Stage {
  explicit Stage(Window& shown) : window(shown), mailbox(std::make_shared<Mailbox>(shown)) {}

  uint32_t take_id() {
    if (free_ids.empty()) return ++last_id;
    const uint32_t id = free_ids.back();
    free_ids.pop_back();
    return id;
  }

  Window& window;
  std::shared_ptr<Mailbox> mailbox;
  Mutations mutations;
  std::multimap<int, std::weak_ptr<Scope>> to_build;  // By depth, as a parent may end or change its children.
  std::map<uint32_t, std::pair<Scope*, Handler>> handlers;
  std::vector<std::function<void()>> after_build;
  std::vector<uint32_t> free_ids;
  std::vector<uint32_t> freed_in_batch;  // The engine still knows these.
  uint32_t last_id = Mutations::kRoot;
};

/// Stands for one build of a scope to the states that it read. Any thread may ring it.
struct Bell {
  void ring();

  std::shared_ptr<Mailbox> mailbox;
  std::weak_ptr<Scope> scope;
  std::atomic<bool> has_rung = false;
};

/// One component in a window: what it remembers, and the components inside it.
class Scope : public std::enable_shared_from_this<Scope> {
 public:
  /// Null unless this thread is inside a component's build.
  static inline thread_local Scope* building = nullptr;

  Scope(Stage& stage, uint32_t node, int depth) : stage_(stage), node_(node), depth_(depth) {}
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

  ~Scope() {
    for (const Ref& ref : refs_) unbind(ref);
    for (const uint32_t id : handler_ids_) stage_.handlers.erase(id);
    stage_.freed_in_batch.insert(stage_.freed_in_batch.end(), handler_ids_.begin(), handler_ids_.end());
    stage_.freed_in_batch.push_back(node_);
  }

  /// It is built again unless it has the same inputs.
  void show(View view) {
    const Component& next = *view.parts.component;  // NOLINT(bugprone-unchecked-optional-access)
    if (view_.parts.component && next.has_inputs != nullptr &&
        next.has_inputs(next.inputs, view_.parts.component->inputs))
      return;
    view_ = std::move(view);
    invalidate();
  }

  void invalidate() {
    if (!std::exchange(is_stale_, true)) stage_.to_build.emplace(depth_, weak_from_this());
  }

  void invalidate_all() {
    invalidate();
    for (const auto& [place, child] : children_) child->invalidate_all();
  }

  const std::shared_ptr<Bell>& bell() const { return bell_; }

  template <class Make>
  auto& remember(const Make& make) {
    using T = std::invoke_result_t<Make>;
    const size_t slot = next_slot_++;
    if (slot == remembered_.size()) {
      // What makes it runs only once, so it may not take slots or follow states.
      const Assigned<Scope*> paused(building, nullptr);
      remembered_.emplace_back(
          std::shared_ptr<T>(new T(make())));  // NOLINT(modernize-make-shared): it may not be movable.
    }
    const auto* found = std::any_cast<std::shared_ptr<T>>(&remembered_.at(slot));
    if (found == nullptr) throw std::logic_error("a component must remember the same things in each build");
    return **found;
  }

  /// If the component throws, what it showed stays.
  void build() {
    if (!std::exchange(is_stale_, false)) return;
    if (depth_ > GESSO_MAX_TREE_DEPTH) throw std::length_error("components are nested past GESSO_MAX_TREE_DEPTH");
    View content = run();
    Description description;
    if (!content.empty()) add(description, content, "");
    stage_.mutations.describe(node_, description.elements);
    for (size_t i = description.handler_count; i < handler_ids_.size(); ++i) stage_.handlers.erase(handler_ids_[i]);
    for (const Ref& ref : std::exchange(refs_, description.refs)) {
      if (std::ranges::find(refs_, ref) == refs_.end()) unbind(ref);
    }
    children_ = std::move(description.children);
  }

 private:
  /// The keys on the way to a component, its kind, and how many such came before.
  using Place = std::tuple<std::string, std::type_index, int>;

  struct Description {
    std::vector<Element> elements;
    std::map<Place, std::shared_ptr<Scope>> children;
    std::map<std::pair<std::string, std::type_index>, int> counts;
    std::vector<Ref> refs;
    size_t handler_count = 0;
  };

  View run() {
    bell_ = std::make_shared<Bell>(stage_.mailbox, weak_from_this());
    next_slot_ = 0;
    const Assigned<Scope*> current(building, this);
    return view_.parts.component->build(view_);  // NOLINT(bugprone-unchecked-optional-access)
  }

  void add(Description& description, View& view, std::string path) {
    View::Parts& parts = view.parts;
    if (!parts.element.key.empty()) path += std::to_string(parts.element.key.size()) + ':' + parts.element.key;
    if (parts.component) {
      path += '@' + std::to_string(parts.component->address);
      const Place place{path, parts.component->kind, description.counts[{path, parts.component->kind}]++};
      const auto old = children_.find(place);
      const auto child =
          old != children_.end() ? old->second : std::make_shared<Scope>(stage_, stage_.take_id(), depth_ + 1);
      description.children[place] = child;
      description.elements.push_back({Widget::component, child->node_});
      return child->show(std::move(view));
    }
    for (auto& [name, handler] : parts.handlers) {
      if (description.handler_count == handler_ids_.size()) handler_ids_.push_back(stage_.take_id());
      const uint32_t id = handler_ids_[description.handler_count++];
      stage_.handlers[id] = {this, std::move(handler)};
      (name.index() == 0 ? parts.element.props[std::get<Prop>(name)]
                         : parts.element.modifiers[std::get<Modifier>(name)]) = Value::of_handler(id);
    }
    if (parts.ref) parts.element.node = bind(description.refs.emplace_back(*parts.ref), parts.element);
    parts.element.child_count = static_cast<uint32_t>(parts.children.size());
    description.elements.push_back(std::move(parts.element));
    for (View& child : parts.children) add(description, child, path);
  }

  /// A view of another kind or key gets a new node.
  uint32_t bind(const Ref& ref, const Element& element) {
    Ref::Shared& shared = *ref.shared_;
    const bool is_here = shared.owner != nullptr && shared.window == &stage_.window;
    if (!is_here || shared.widget != element.widget || shared.key != element.key) {
      if (is_here) stage_.freed_in_batch.push_back(shared.node);
      shared.node = stage_.take_id();
      shared.widget = element.widget;
      shared.key = element.key;
    }
    shared.owner = this;
    shared.window = &stage_.window;
    const auto serve_later = [&stage = stage_, weak = std::weak_ptr(ref.shared_)] {
      stage.after_build.emplace_back([&stage, weak] {
        const std::shared_ptr<Ref::Shared> found = weak.lock();
        if (found == nullptr || found->owner == nullptr) return;
        const std::scoped_lock lock(found->mutex);
        for (const Ref::Request& request : std::exchange(found->requests, {})) request(stage.mutations, found->node);
      });
    };
    serve_later();
    const std::scoped_lock lock(shared.mutex);
    shared.announce = [mailbox = stage_.mailbox, serve_later] { mailbox->post(serve_later); };
    return shared.node;
  }

  void unbind(const Ref& ref) {
    Ref::Shared& shared = *ref.shared_;
    if (shared.owner != this) return;
    shared.owner = nullptr;
    stage_.freed_in_batch.push_back(shared.node);
    const std::scoped_lock lock(shared.mutex);
    shared.announce = nullptr;
  }

  Stage& stage_;
  uint32_t node_;
  int depth_;
  View view_;
  std::shared_ptr<Bell> bell_;
  std::vector<std::any> remembered_;
  std::map<Place, std::shared_ptr<Scope>> children_;
  std::vector<uint32_t> handler_ids_;
  std::vector<Ref> refs_;
  size_t next_slot_ = 0;
  bool is_stale_ = false;
};

inline void Bell::ring() {
  if (!has_rung.exchange(true)) mailbox->add_stale(scope);
}

}  // namespace gesso::ui::detail
