// From the values that records carry to the engine's own, with the checks that the schema cannot state.
#pragma once

#include "scene/batch_totals.h"
#include "scene/message.h"
#include "scene/scene_builder.h"

namespace gesso::engine {

inline Point lower(wire::Point point) { return {point.x, point.y}; }
inline Rect lower(wire::Rect rect) { return {{rect.x, rect.y}, {rect.width, rect.height}}; }
inline Transform lower(wire::Matrix m) { return {m.a, m.b, m.c, m.d, m.e, m.f}; }

/// Lets NaN through, for the shapes that it spoils to be skipped.
double not_negative(double value, const char* field);
double finite(double value, const char* field);

/// Held between 0 and 1.
double checked_opacity(double value, const char* field);

/// Values with lists in `message`, which are copied to `arena`.
struct ListReader {
  const Message& message;
  Arena& arena;
  BatchTotals& totals;

  Pen pen(const wire::Pen& source) const;
  Ramp ramp(const wire::Ramp& source) const;
  Layer layer(const wire::SaveLayer& source) const;
};

inline double checked_amount(double value, const char* field) { return not_negative(finite(value, field), field); }

inline void check_at_least(double value, double least, const char* field) {
  if (!(value >= least)) refuse(Status::invalid_argument, field, "{} is not at least {}", value, least);
}

}  // namespace gesso::engine
