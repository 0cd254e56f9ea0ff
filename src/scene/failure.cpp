#include "scene/failure.h"

#include <cstdio>
#include <new>

#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

Failure described(Status status, RecordOrigin origin, const char* field, const char* problem) {
  Failure failure{status};
  failure.record_index = origin.index;
  failure.record_name = record_name(origin.tag);
  failure.field_name = field;
  char record[96] = "";
  if (origin.index >= 0 && *failure.record_name != '\0') {
    std::snprintf(record, sizeof record, "record %d (%s)", origin.index, failure.record_name);
  } else if (origin.index >= 0) {
    std::snprintf(record, sizeof record, "record %d", origin.index);
  }
  const bool has_record = *record != '\0';
  const bool has_field = *field != '\0';
  std::snprintf(failure.message, sizeof failure.message, "%s%s%s%s%s", record,
                has_record && has_field ? ", field " : "", field, has_record || has_field ? ": " : "", problem);
  return failure;
}

}  // namespace

Failure describe(const Error& error) noexcept {
  return described(error.status, error.origin, error.field, error.what());
}

Failure describe_current_exception() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return describe(error);
  } catch (const std::bad_alloc&) {
    return described(Status::out_of_memory, {}, "", "out of memory");
  } catch (const std::exception& error) {
    return described(Status::internal, {}, "", error.what());
  } catch (...) {
    return described(Status::internal, {}, "", "an exception of unknown type");
  }
}

}  // namespace gesso::engine
