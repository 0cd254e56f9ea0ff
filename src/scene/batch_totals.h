#pragma once

#include <algorithm>

#include "base/error.h"
#include "base/work.h"

namespace gesso::engine {

/// The work that a batch asks for, its pictures included. Many records may name one list or picture, so the size of
/// the batch alone does not bound it.
struct BatchTotals {
  uint64_t records = 0;
  uint64_t points = 0;
  uint64_t bulk_shapes = 0;
  uint64_t picture_depth = 0;

  void add_records(uint64_t count) { check_limit(records += count, GESSO_MAX_BATCH_RECORDS, "", "records in a batch"); }

  void add_points(uint64_t count, const char* field) {
    count_points(count, field);
    spend_work(40 * static_cast<double>(count));
  }

  void add_bulk_shapes(uint64_t count, const char* field) {
    count_bulk_shapes(count, field);
    spend_work(60 * static_cast<double>(count));
  }

  /// Its work is spent as it is replayed.
  void add_picture(const BatchTotals& inner) {
    add_records(inner.records);
    count_points(inner.points, "picture");
    count_bulk_shapes(inner.bulk_shapes, "picture");
    picture_depth = std::max(picture_depth, inner.picture_depth + 1);
    check_limit(picture_depth, GESSO_MAX_PICTURE_DEPTH, "picture", "nested pictures");
  }

 private:
  void count_points(uint64_t count, const char* field) {
    check_limit(points += count, GESSO_MAX_BATCH_POINTS, field, "points in a batch");
  }

  void count_bulk_shapes(uint64_t count, const char* field) {
    check_limit(bulk_shapes += count, GESSO_MAX_BULK_SHAPES, field, "shapes in a batch's bulk records");
  }
};

}  // namespace gesso::engine
