#pragma once

#include "ui/node.h"

namespace gesso::engine {

/// A row or a column.
class Flex : public Node {
 public:
  /// What it does unless its properties say otherwise.
  struct Manner {
    bool is_row = false;
    double gap = 0;
    Alignment alignment = Alignment::start;
    Arrangement arrangement = Arrangement::start;
    bool fills_length = false;
  };

  Flex(Identity identity, Manner manner) : Node(identity), manner_(manner) {}

  bool is_row() const { return manner_.is_row; }

 protected:
  Point arrange(const Constraints& inner) override;
  bool absorb(Node& child, Point old_size) override;

 private:
  /// Between x and y, and along and across.
  Point turned(Point point) const { return manner_.is_row ? point : Point{point.y, point.x}; }

  Alignment alignment_of(Node& child) const;
  double weight_of(Node& child) const;
  void place_at(Node& child, double along) const;

  Manner manner_;
  double breadth_ = 0;
  double least_breadth_ = 0;
};

/// Whether the largest of some children stays the same when one changes.
inline bool keeps_extent(double before, double after, double extent, double least) {
  return after <= extent && (before < extent || after == extent || extent == least);
}

}  // namespace gesso::engine
