// Adds lines to a grid in two steps. Cutting works on a vector of lines, and leaves pieces that each lie in one band.
// Adding works on one piece, for a vector of rows. Queuing narrow and wide pieces apart keeps its branches predictable.
#if defined(GESSO_COVERAGE_ACCUMULATE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GESSO_COVERAGE_ACCUMULATE_INL_H
#undef GESSO_COVERAGE_ACCUMULATE_INL_H
#else
#define GESSO_COVERAGE_ACCUMULATE_INL_H
#endif

#include "base/lanes-inl.h"
#include "coverage/coverage.h"
#include "coverage/grid.h"
#include "geometry/lines.h"

HWY_BEFORE_NAMESPACE();
namespace gesso::engine::HWY_NAMESPACE {

/// A piece as each row of its band sees it: a stretch `width` long that ends, on the left, `u` before the right edge of
/// the first column.
struct RowStretches {
  Floats u;
  Floats width;
};

/// The area to the right of each stretch within the column whose right edge is `u` past its start, as a share of the
/// row's height times `width`. `a` and `b` are the column's edges, clamped to the stretch.
HWY_INLINE Floats area_in_column(Floats u, Floats a, Floats b) {
  return hn::MulAdd(b - a, hn::NegMulAdd(splat(0.5F), a + b, u), a);
}

template <bool kAntialias>
class Accumulator {
 public:
  explicit Accumulator(const Grid& grid) : grid_(grid) {}

  HWY_INLINE void add(const Lines& lines) {
    const Floats area_top = splat(static_cast<float>(grid_.area.top));
    const Floats area_bottom = splat(static_cast<float>(grid_.area.bottom));
    const Floats area_left = splat(static_cast<float>(grid_.area.left));
    for (size_t i = 0; i < lines.count; i += kLanes) {
      const Floats y0 = load(lines.y0 + i);
      const Floats y1 = load(lines.y1 + i);
      const Floats top = hn::Max(hn::Min(y0, y1), area_top);
      const Floats bottom = hn::Min(hn::Max(y0, y1), area_bottom);
      const Floats dy = y1 - y0;
      const Mask is_steep = hn::Abs(dy) > splat(kFlattest);
      Mask alive = hn::And(hn::And(top < bottom, is_steep), hn::FirstN(kF32, lines.count - i));
      if (!any(alive)) continue;

      const Floats x0 = load(lines.x0 + i);
      const Floats slope = (load(lines.x1 + i) - x0) / dy;
      alive = hn::And(alive, hn::IsFinite(slope));
      const Edges edges{top, bottom, hn::MulAdd(top - y0, slope, x0 - area_left), slope, dy};
      const Floats x_bottom = hn::MulAdd(bottom - top, slope, edges.x);
      const Mask outside = hn::Or(hn::Min(edges.x, x_bottom) < splat(0), hn::Max(edges.x, x_bottom) > width());
      if (any(hn::And(alive, outside))) [[unlikely]] {
        cut_at_sides(edges, x_bottom, alive);
      } else {
        cut_into_bands(edges, alive);
      }
    }
    flush();
  }

 private:
  // Flatter lines are dropped, and steeper ones tilted, so that neither slope nor its inverse overflows.
  static constexpr float kFlattest = 1e-9F;
  static constexpr float kSteepest = 1e-6F;

  // Slots for pieces. They fit the first-level cache beside the cells.
  static constexpr int kQueueSlots = 256;

  /// Lines from the top down, with x from the left of the area.
  struct Edges {
    Floats top;
    Floats bottom;
    Floats x;
    Floats slope;
    Floats direction;  // Only the sign counts.
  };

  HWY_INLINE Floats width() const { return splat(static_cast<float>(grid_.area.width())); }

  static HWY_INLINE Floats tilted(Floats slope) {
    return hn::CopySignToAbs(hn::Max(hn::Abs(slope), splat(kSteepest)), slope);
  }

  /// What lies beside the area moves onto its side, where it changes the winding just as it would have.
  HWY_NOINLINE void cut_at_sides(const Edges& edges, Floats x_bottom, Mask alive) {
    const Floats per_slope = splat(1) / tilted(edges.slope);
    const Floats at_left = clamp(hn::NegMulAdd(edges.x, per_slope, edges.top), edges.top, edges.bottom);
    const Floats at_right = clamp(hn::MulAdd(width() - edges.x, per_slope, edges.top), edges.top, edges.bottom);
    const Floats enters = hn::Min(at_left, at_right);
    const Floats leaves = hn::Max(at_left, at_right);
    const Floats x_entering = hn::MulAdd(enters - edges.top, edges.slope, edges.x);
    for (const Edges& part : {Edges{edges.top, enters, edges.x, splat(0), edges.direction},
                              Edges{enters, leaves, x_entering, edges.slope, edges.direction},
                              Edges{leaves, edges.bottom, x_bottom, splat(0), edges.direction}}) {
      const Mask has_height = hn::And(alive, part.top < part.bottom);
      if (any(has_height)) cut_into_bands(part, has_height);
    }
  }

  HWY_INLINE void cut_into_bands(const Edges& edges, Mask alive) {
    const Floats slope = kAntialias ? tilted(edges.slope) : edges.slope;
    const Floats full = splat(kFullCoverage);
    const Floats gain = hn::CopySignToAbs(kAntialias ? full / hn::Abs(slope) : full, edges.direction);
    const Mask runs_right = slope > splat(0);
    const Floats band = hn::Floor(edges.top * splat(1.0F / kLanes));
    Floats band_top = band * splat(kLanes);
    const auto stride = static_cast<float>(grid_.stride);
    Floats band_cell = (band - splat(static_cast<float>(grid_.first_band))) * splat(stride);
    Floats top = edges.top;
    Floats x_top = clamp(edges.x, splat(0), width());
    do {
      const Floats band_bottom = band_top + splat(kLanes);
      const Floats bottom = hn::Min(edges.bottom, band_bottom);
      const Floats x_bottom = clamp(hn::MulAdd(bottom - edges.top, edges.slope, edges.x), splat(0), width());
      const Floats left = hn::Min(x_top, x_bottom);
      const Floats column = hn::Floor(left);
      const Floats reach = hn::Max(x_top, x_bottom) - column;

      store(hn::IfThenElse(runs_right, top, bottom) - band_top, y_left_ + slots_);
      store(hn::IfThenElse(runs_right, bottom, top) - band_top, y_right_ + slots_);
      store(column + splat(1) - left, u_ + slots_);
      store(slope, slope_ + slots_);
      store(gain, gain_ + slots_);
      hn::Store(hn::ConvertInRangeTo(kI32, band_cell + column), kI32, cell_ + slots_);
      hn::Store(hn::ConvertInRangeTo(kI32, reach), kI32, reach_ + slots_);
      const Mask is_narrow = reach < splat(kQuadColumns - 1);
      enqueue(hn::And(alive, is_narrow), narrow_, narrow_count_);
      enqueue(hn::AndNot(is_narrow, alive), wide_, wide_count_);
      slots_ += kLanes;
      if (slots_ == kQueueSlots) flush();

      alive = hn::And(alive, edges.bottom > band_bottom);
      top = band_top = band_bottom;
      band_cell += splat(stride);
      x_top = x_bottom;
    } while (any(alive));
  }

  HWY_INLINE void enqueue(Mask lanes, int32_t* queue, size_t& count) const {
    hn::StoreU(hn::Compress(hn::Iota(kI32, slots_), hn::RebindMask(kI32, lanes)), kI32, queue + count);
    count += hn::CountTrue(kF32, lanes);
  }

  HWY_NOINLINE void flush() {
    float* const cells = grid_.cells;
    uint8_t* const marks = grid_.marks;
    for (const int32_t slot : std::span(narrow_, narrow_count_)) add_piece<true>(slot, cells, marks);
    size_t wide_columns = 0;
    for (const int32_t slot : std::span(wide_, wide_count_)) {
      add_piece<false>(slot, cells, marks);
      wide_columns += static_cast<size_t>(reach_[slot]);
    }
    spend_work(slots_ + static_cast<int>(4 * (narrow_count_ + wide_count_) + wide_columns));
    narrow_count_ = wide_count_ = 0;
    slots_ = 0;
  }

  /// Adds to four cells at a time. Past the end of the piece its area stays the same, so the extra cells gain nothing.
  template <bool kNarrow>
  HWY_INLINE void add_piece(int32_t slot, float* HWY_RESTRICT cells, uint8_t* HWY_RESTRICT marks) const {
    const Floats gain = splat(gain_[slot]);
    auto [u, width] = stretches(slot);
    auto cell = static_cast<size_t>(cell_[slot]);
    const size_t last_cell = cell + static_cast<size_t>(reach_[slot]) + 1;
    Floats a = splat(0);
    Floats previous = splat(0);
    marks[cell / kQuadColumns] = 1;
    do {
      HWY_UNROLL(4)
      for (int i = 0; i < kQuadColumns; ++i) {
        const Floats b = clamp(u, splat(0), width);
        Floats area = width;
        if (!kAntialias) {
          area = hn::IfThenElseZero(u >= splat(0.5F), width);
        } else if (kNarrow && i == 0) {
          area = b * hn::NegMulAdd(splat(0.5F), b, u);
        } else if (i < kQuadColumns - 1 || (!kNarrow && cell + i < last_cell)) {
          area = area_in_column(u, a, b);
        }
        float* const column = cells + (cell + i) * kLanes;
        hn::Store(hn::MulAdd(area - previous, gain, hn::Load(kF32, column)), kF32, column);
        previous = area;
        a = b;
        u += splat(1);
      }
      cell += kQuadColumns;
      marks[(cell - 1) / kQuadColumns] = 1;
    } while (!kNarrow && cell <= last_cell);
  }

  /// Without antialiasing a stretch is the point where the piece crosses the middle of the row, and 1 wide if it does.
  HWY_INLINE RowStretches stretches(int32_t slot) const {
    const Floats y_left = splat(y_left_[slot]);
    const Floats y_right = splat(y_right_[slot]);
    const Floats slope = splat(slope_[slot]);
    const Floats row = lane_indices();
    if (!kAntialias) {
      const Floats middle = row + splat(0.5F);
      const Floats u = splat(u_[slot]);
      const Floats least_u = splat(-static_cast<float>(reach_[slot]));
      return {clamp(hn::NegMulAdd(middle - y_left, slope, u), least_u, u),
              hn::IfThenElseZero(hn::Xor(y_left <= middle, y_right <= middle), splat(1))};
    }
    const Floats from = clamp(y_left, row, row + splat(1));
    const Floats to = clamp(y_right, row, row + splat(1));
    return {hn::NegMulAdd(from - y_left, slope, splat(u_[slot])), (to - from) * slope};
  }

  Grid grid_;

  HWY_ALIGN float y_left_[kQueueSlots];  // The ends of each piece, from the top of its band.
  HWY_ALIGN float y_right_[kQueueSlots];
  HWY_ALIGN float u_[kQueueSlots];
  HWY_ALIGN float slope_[kQueueSlots];
  HWY_ALIGN float gain_[kQueueSlots];  // Coverage for each unit of a stretch's width, signed by direction.
  HWY_ALIGN int32_t cell_[kQueueSlots];
  HWY_ALIGN int32_t reach_[kQueueSlots];  // Columns that it crosses after the first.
  int32_t slots_ = 0;

  int32_t narrow_[kQueueSlots + kLanes];
  int32_t wide_[kQueueSlots + kLanes];
  size_t narrow_count_ = 0;
  size_t wide_count_ = 0;
};

}  // namespace gesso::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
