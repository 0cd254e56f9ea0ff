#pragma once

#include "ui/tree.h"

namespace gesso::engine {

class Session;

/// The size of a window's frame.
struct FrameSize {
  bool operator==(const FrameSize&) const = default;

  int width = 0;  // In pixels.
  int height = 0;
  double scale = 1;
};

/// A tree in a window. The tree's units are the window's, divided by the zoom.
class WidgetWindow final : public Shell {
 public:
  WidgetWindow(Session& session, uint32_t number) : session_(session), number_(number) {}

  Tree& tree() { return tree_; }
  uint32_t number() const { return number_; }
  double zoom() const { return zoom_.factor; }

  /// Returns whether it was a key that did something.
  bool handle(Event event);

  uint64_t due() const;

  /// Brings the tree up to date, and returns whether any of it has to be drawn.
  bool prepare(FrameSize size, uint64_t nanoseconds);

  /// Draws what `prepare` left.
  void draw(Scene& scene, bool has_last_frame);

  bool send(Event event) override;
  std::string clipboard() override;
  void set_clipboard(const std::string& text) override;
  void set_cursor(Cursor cursor) override;
  void set_text_input(const std::optional<TextInput>& input) override;
  void cancel_composition() override;

 private:
  bool has_stale_zoom() const;
  void follow_size_and_zoom();

  Session& session_;
  uint32_t number_;
  Tree tree_{*this};
  FrameSize size_;
  ZoomEvent zoom_{.factor = 1};  // As the host was told it. No text scale is 0.
  std::optional<SizeClass> size_class_;

  std::vector<Box> damage_;
};

}  // namespace gesso::engine
