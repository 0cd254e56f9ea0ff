#include "abi/guard.h"
#include "scene/failure.h"

namespace gesso::engine {
namespace {

thread_local Failure last_failure{Status::ok, "", -1, "", ""};

}  // namespace

gesso_status record_failure() noexcept {
  last_failure = describe_current_exception();
  return static_cast<gesso_status>(last_failure.status);
}

}  // namespace gesso::engine

using gesso::engine::last_failure;

const char* gesso_error_message() { return last_failure.message; }
int32_t gesso_error_record_index() { return last_failure.record_index; }
const char* gesso_error_record_name() { return last_failure.record_name; }
const char* gesso_error_field_name() { return last_failure.field_name; }
