#include "desktop/widget_window.h"

#include "desktop/session.h"

namespace gesso::engine {

bool WidgetWindow::has_stale_zoom() const {
  return zoom_.level != session_.zoom().level() || zoom_.text_scale != session_.zoom().text_scale;
}

uint64_t WidgetWindow::due() const { return has_stale_zoom() ? 0 : tree_.due(); }

void WidgetWindow::follow_size_and_zoom() {
  const bool has_new_zoom = has_stale_zoom();
  zoom_ = {number_, session_.zoom().factor(), session_.zoom().text_scale, session_.zoom().level()};
  const Point size =
      Point{static_cast<double>(size_.width), static_cast<double>(size_.height)} * (1 / (size_.scale * zoom()));
  tree_.set_size(size);
  if (has_new_zoom) {
    tree_.repaints.add_everything();
    set_text_input(tree_.text_input());
    send(zoom_);
  }
  const SizeClass size_class = size.x < 600 - 1e-6   ? SizeClass::compact
                               : size.x < 840 - 1e-6 ? SizeClass::medium
                                                     : SizeClass::expanded;
  if (size_.width > 0 && std::exchange(size_class_, size_class) != size_class)
    send(SizeClassEvent{number_, size_class});
}

bool WidgetWindow::handle(Event event) {
  if (const auto* system = std::get_if<SystemEvent>(&event)) tree_.set_system_dark(system->dark);
  std::visit(
      [&](auto& any) {
        if constexpr (requires { any.x; }) {
          any.x /= zoom();
          any.y /= zoom();
        }
      },
      event);
  const auto* key = std::get_if<KeyEvent>(&event);
  const bool is_used = tree_.handle(event) || (key != nullptr && session_.zoom().key_pressed(*key));
  follow_size_and_zoom();
  return is_used;
}

bool WidgetWindow::prepare(FrameSize size, uint64_t nanoseconds) {
  if (std::exchange(size_, size) != size) tree_.repaints.add_everything();
  follow_size_and_zoom();
  damage_ = tree_.prepare(nanoseconds);
  return !damage_.empty();
}

void WidgetWindow::draw(Scene& scene, bool has_last_frame) {
  const PixelBox whole{0, 0, size_.width, size_.height};
  const double scale = size_.scale * zoom();
  if (!has_last_frame) return tree_.paint(scene, scale, whole);
  for (const Box& box : damage_) {
    // Edges are rounded to pixels as they are drawn.
    const Box pixels =
        Box{box.left * scale, box.top * scale, box.right * scale, box.bottom * scale}.grown(1).intersection(
            whole.as<double>());
    if (!pixels.is_empty()) tree_.paint(scene, scale, touched_pixels(pixels));
  }
}

bool WidgetWindow::send(Event event) {
  std::visit([&](auto& any) { any.window = number_; }, event);
  return session_.tell_host(event);
}

std::string WidgetWindow::clipboard() { return session_.system().clipboard(); }
void WidgetWindow::set_clipboard(const std::string& text) { session_.system().set_clipboard(text); }

void WidgetWindow::set_cursor(Cursor cursor) {
  if (session_.is_open(number_)) session_.system().set_cursor(number_, cursor);
}

void WidgetWindow::set_text_input(const std::optional<TextInput>& input) {
  std::optional<TextInput> zoomed = input;
  if (zoomed) zoomed->caret = Transform::scaling(zoom(), zoom()).map(zoomed->caret);
  if (session_.is_open(number_)) session_.system().set_text_input(number_, zoomed);
}

void WidgetWindow::cancel_composition() {
  if (session_.is_open(number_)) session_.system().cancel_composition(number_);
}

}  // namespace gesso::engine
