#pragma once

#include <algorithm>
#include <vector>

namespace gesso::engine {

/// Where each of a great many rows lies. One stretch of them has been measured, and the rest are taken to be alike.
class Extents {
 public:
  /// A place that stays with its row when the heights change.
  struct Anchor {
    size_t row;
    double within;
  };

  size_t count() const { return count_; }
  size_t first_known() const { return first_; }
  size_t known_end() const { return first_ + bottoms_.size(); }
  bool knows(size_t row) const { return row >= first_ && row < known_end(); }

  /// Starts a new stretch at `first`.
  void restart(size_t count, size_t first) {
    count_ = count;
    first_ = std::min(first, count);
    bottoms_.clear();
  }

  /// Goes on from `row` of a stretch that starts at 0.
  void resume(size_t count, size_t row) {
    count_ = count;
    bottoms_.resize(row);
  }

  void add(double height) { bottoms_.push_back(known_height() + height); }

  /// Without a guess, the other rows are as high as the known ones are on average.
  void estimate(double guess = 0) {
    if (guess == 0 && !bottoms_.empty()) guess = known_height() / bottoms_.size();
    if (guess > 0) estimate_ = std::max(guess, 1.0);
  }

  double top(size_t row) const {
    if (row <= first_) return row * estimate_;
    if (row <= known_end()) return first_ * estimate_ + bottoms_[row - first_ - 1];
    return (row - bottoms_.size()) * estimate_ + known_height();
  }

  double total() const { return top(count_); }

  /// The nearest row, or 0 if there is none.
  size_t row_at(double y) const {
    const double past_first = y - first_ * estimate_;
    const double row = past_first < 0 ? y / estimate_
                       : past_first < known_height()
                           ? first_ + (std::ranges::upper_bound(bottoms_, past_first) - bottoms_.begin())
                           : known_end() + (past_first - known_height()) / estimate_;
    return static_cast<size_t>(std::clamp(row, 0.0, std::max<double>(count_, 1) - 1));
  }

  Anchor anchor_at(double y) const { return {row_at(y), y - top(row_at(y))}; }
  double y_of(Anchor anchor) const { return top(anchor.row) + anchor.within; }

 private:
  double known_height() const { return bottoms_.empty() ? 0 : bottoms_.back(); }

  size_t count_ = 0;
  size_t first_ = 0;
  double estimate_ = 32;
  std::vector<double> bottoms_;  // From the top of the first known row.
};

}  // namespace gesso::engine
