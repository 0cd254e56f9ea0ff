#include "geometry/svg_path.h"

#include <charconv>
#include <numbers>

#include "base/error.h"
#include "geometry/shapes.h"

namespace gesso::engine {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

class SvgPathParser {
 public:
  SvgPathParser(PathBuilder& path, std::string_view data) : path_(path), data_(data) {}

  void parse() {
    skip_spaces();
    if (at_ < data_.size() && peek() != 'M' && peek() != 'm') fail("the command M");
    while (at_ < data_.size()) {
      if (!std::string_view("MmLlHhVvCcSsQqTtAaZz").contains(peek())) fail("a command");
      relative_ = peek() >= 'a';
      char command = relative_ ? static_cast<char>(peek() - 'a' + 'A') : peek();
      ++at_;
      skip_spaces();
      run(command);
      if (command == 'M') command = 'L';
      while (command != 'Z' && at_number()) run(command);
    }
  }

 private:
  [[noreturn]] void fail(const char* expected) const {
    if (at_ == data_.size()) {
      refuse(Status::invalid_argument, "data", "the SVG path data ends where it needs {}", expected);
    }
    const auto byte = static_cast<unsigned char>(peek());
    const std::string found = byte > ' ' && byte < 0x7F ? std::format("'{}'", peek()) : std::format("{:#04x}", byte);
    refuse(Status::invalid_argument, "data", "the SVG path data needs {} at offset {}, but has {}", expected, at_,
           found);
  }

  char peek(size_t ahead = 0) const { return at_ + ahead < data_.size() ? data_[at_ + ahead] : '\0'; }
  bool at_number() const { return is_digit(peek()) || peek() == '.' || peek() == '-' || peek() == '+'; }

  void skip_spaces() { at_ = std::min(data_.find_first_not_of(" \t\n\f\r", at_), data_.size()); }

  void skip_separator() {
    skip_spaces();
    if (peek() == ',') ++at_;
    skip_spaces();
  }

  double number() {
    const char after_sign = peek(peek() == '-' || peek() == '+' ? 1 : 0);
    if (!is_digit(after_sign) && after_sign != '.') fail("a number");
    double value = 0;
    const char* first = &data_[at_ + (peek() == '+' ? 1 : 0)];
    const auto [end, error] = std::from_chars(first, data_.end(), value);
    if (error != std::errc())
      fail(error == std::errc::result_out_of_range ? "a number that fits a double" : "a number");
    at_ = static_cast<size_t>(end - data_.begin());
    skip_separator();
    return value;
  }

  bool flag() {
    if (peek() != '0' && peek() != '1') fail("a flag, 0 or 1,");
    const bool value = data_[at_++] == '1';
    skip_separator();
    return value;
  }

  Point pair() { return {number(), number()}; }
  Point origin() const { return relative_ ? path_.position() : Point{}; }
  Point point() { return origin() + pair(); }

  /// The control point that continues the last segment smoothly, if that was a curve of the same kind.
  Point reflected_control(char curve, char smooth_curve) const {
    const bool follows = previous_ == curve || previous_ == smooth_curve;
    return follows ? path_.position() * 2 - last_control_ : path_.position();
  }

  void cubic(Point first_control) {
    last_control_ = point();
    path_.cubic_to(first_control, last_control_, point());
  }

  void quad(Point control) {
    last_control_ = control;
    path_.quad_to(control, point());
  }

  void arc() {
    const Point radii = pair();
    const double rotation = number() * std::numbers::pi / 180;
    const bool large = flag();
    const bool clockwise = flag();
    add_arc_to(path_, radii, rotation, large, clockwise, point());
  }

  void run(char command) {
    switch (command) {
      case 'M': path_.move_to(point()); break;
      case 'L': path_.line_to(point()); break;
      case 'H': path_.line_to({origin().x + number(), path_.position().y}); break;
      case 'V': path_.line_to({path_.position().x, origin().y + number()}); break;
      case 'C': cubic(point()); break;
      case 'S': cubic(reflected_control('C', 'S')); break;
      case 'Q': quad(point()); break;
      case 'T': quad(reflected_control('Q', 'T')); break;
      case 'A': arc(); break;
      default: path_.close(); break;
    }
    previous_ = command;
  }

  PathBuilder& path_;
  std::string_view data_;
  size_t at_ = 0;
  bool relative_ = false;
  char previous_ = 'M';
  Point last_control_{};
};

}  // namespace

void add_svg_path(PathBuilder& path, std::string_view data) { SvgPathParser(path, data).parse(); }

}  // namespace gesso::engine
