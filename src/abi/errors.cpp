#include <cstdio>
#include <new>

#include "abi/guard.h"
#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
struct Failure {
  char message[1024];
  int32_t record_index;
  const char* record_name;
  const char* field_name;
};

thread_local Failure last_failure{"", -1, "", ""};

gesso_status keep(Status status, RecordOrigin origin, const char* field, const char* problem) {
  Failure& failure = last_failure;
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
  return static_cast<gesso_status>(status);
}

}  // namespace

gesso_status record_failure() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return keep(error.status, error.origin, error.field, error.what());
  } catch (const std::bad_alloc&) {
    return keep(Status::out_of_memory, {}, "", "out of memory");
  } catch (const std::exception& error) {
    return keep(Status::internal, {}, "", error.what());
  } catch (...) {
    return keep(Status::internal, {}, "", "an exception of unknown type");
  }
}

}  // namespace gesso::engine

using gesso::engine::last_failure;

const char* gesso_error_message() { return last_failure.message; }
int32_t gesso_error_record_index() { return last_failure.record_index; }
const char* gesso_error_record_name() { return last_failure.record_name; }
const char* gesso_error_field_name() { return last_failure.field_name; }
