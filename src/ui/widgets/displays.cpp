// Widgets that show one thing, and take no input of their own.

#include "scene/path_resource.h"
#include "scene/picture.h"
#include "ui/painter.h"
#include "ui/tree.h"
#include "ui/widgets/flex.h"
#include "ui/widgets/widgets.h"

namespace gesso::engine {
namespace {

class Divider final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override { semantics.role = Role::separator; }

  void paint(Painter& painter) override {
    Box line = content_box();
    is_upright() ? line.right = line.left + painter.hairline() : line.bottom = line.top + painter.hairline();
    painter.fill(line, theme().color(settings.find(Modifier::color)).value_or(painter[ColorRole::border]));
  }

 private:
  bool is_upright() const {
    const auto* flex = dynamic_cast<const Flex*>(container());
    return flex != nullptr && flex->is_row();
  }

  Insets usual_padding(const Constraints& /*own*/) override {
    return container() != nullptr && container()->widget == Widget::popup ? Insets::of(0, 4) : Insets{};
  }

  Point arrange(const Constraints& inner) override { return is_upright() ? Point{1, 20} : Point{inner.fill({}).x, 1}; }
};

class Image final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override { semantics.role = Role::image; }

  void paint(Painter& painter) override {
    const std::shared_ptr<const Bitmap> bitmap = settings.resource<Bitmap>(Prop::texture);
    Box box = content_box();
    if (bitmap == nullptr || box.is_empty()) return;
    Box source = bitmap->pixels.bounds().as<double>();
    const auto narrowed = [](const Box& outer, const Box& shape) {
      const Point size = size_of(shape) * std::min(outer.width() / shape.width(), outer.height() / shape.height());
      return box_at(center(outer) - size * 0.5, size).intersection(outer);
    };
    const ImageFit fit = settings.choice(Prop::fit, ImageFit::contain);
    if (fit == ImageFit::contain) box = narrowed(box, source);
    if (fit == ImageFit::cover) source = narrowed(source, box);
    painter.clipped(bounds(), settings.number(Modifier::radius), [&] { painter.image(bitmap, source, box); });
  }

 private:
  Point arrange(const Constraints& inner) override {
    const std::shared_ptr<const Bitmap> bitmap = settings.resource<Bitmap>(Prop::texture);
    if (bitmap == nullptr) return {};
    const Point own = size_of(bitmap->pixels.bounds().as<double>());
    const double wanted = std::max({1.0, inner.least.x / own.x, inner.least.y / own.y});
    return own * std::min({wanted, inner.most.x / own.x, inner.most.y / own.y});
  }
};

/// The icon widget.
class Symbol final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override {
    semantics.role = settings.has(Modifier::label) ? Role::image : Role::none;
  }

  void paint(Painter& painter) override {
    if (const auto path = settings.resource<PathResource>(Prop::path)) {
      painter.hold(path);
      painter.stroke(path->view(), content_box(), painter.color());
    } else if (settings.has(Prop::icon)) {
      painter.icon(settings.choice(Prop::icon, Icon::add), content_box(), painter.color());
    }
  }

 private:
  Point arrange(const Constraints& inner) override {
    const double side = settings.has(Modifier::width)    ? inner.least.x
                        : settings.has(Modifier::height) ? inner.least.y
                                                         : kIconSize;
    return {side, side};
  }
};

/// The canvas widget.
class Drawn final : public Node {
 public:
  using Node::Node;

  void describe(Semantics& semantics) override { semantics.role = Role::canvas; }
  Box viewport(const Node& /*child*/) const override { return bounds(); }

  void paint(Painter& painter) override {
    if (const auto picture = settings.resource<Picture>(Prop::picture)) painter.picture(picture, content_box());
  }

 private:
  bool can_mirror() const override { return false; }  // Its children stay on the shapes that they name.

  Point arrange(const Constraints& inner) override {
    const Point size = inner.fill({300, 150});
    Node::arrange(inner.between({}, size));
    return size;
  }
};

}  // namespace

std::shared_ptr<Node> new_display(Node::Identity identity) {
  switch (identity.widget) {
    case Widget::divider: return std::make_shared<Divider>(identity);
    case Widget::image: return std::make_shared<Image>(identity);
    case Widget::icon: return std::make_shared<Symbol>(identity);
    case Widget::canvas: return std::make_shared<Drawn>(identity);
    default: return nullptr;
  }
}

}  // namespace gesso::engine
