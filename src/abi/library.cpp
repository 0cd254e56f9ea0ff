// The handshake, and what the library tells about itself.

#include <dlfcn.h>

#include <atomic>
#include <iterator>

#include "abi/generated/layout_table.h"
#include "abi/guard.h"
#include "base/simd.h"
#include "base/worker_pool.h"
#include "capture/capture.h"
#include "scene/generated/readers.h"

namespace gesso::engine {
namespace {

std::atomic<bool> has_handshake;
std::atomic<bool> may_run_loop;

const char* library_path() {
  Dl_info info{};
  return dladdr(&has_handshake, &info) != 0 && info.dli_fname != nullptr ? info.dli_fname : "an unknown path";
}

}  // namespace

void require_handshake() {
  if (!has_handshake) refuse(Status::not_initialized, "", "gesso_handshake must be called first");
}

void require_engine_loop() {
  if (!may_run_loop) refuse(Status::mismatch, "", "the handshake kept the loop for the embedder");
}

}  // namespace gesso::engine

using namespace gesso;
using namespace gesso::engine;

gesso_status gesso_handshake(uint32_t protocol_version, uint64_t schema_hash, gesso_loop_mode loop_mode) {
  return catching([&] {
    if (protocol_version != GESSO_PROTOCOL_VERSION || schema_hash != GESSO_SCHEMA_HASH) {
      refuse(Status::mismatch, "",
             "the host has protocol {} with schema {:016x}, but the library, Gesso {} at {}, has protocol {} with "
             "schema {:016x}; use both from one release",
             protocol_version, schema_hash, gesso_version(), library_path(), GESSO_PROTOCOL_VERSION, GESSO_SCHEMA_HASH);
    }
    checked_enum<LoopMode>(loop_mode, "loop_mode");
    // A mistake in GESSO_THREADS, GESSO_SIMD or GESSO_CAPTURE shows here, and not in the middle of some frame.
    max_workers();
    simd_target();
    start_capture();
    if (loop_mode == GESSO_LOOP_MODE_ENGINE) may_run_loop = true;
    has_handshake = true;
  });
}

const char* gesso_version() { return GESSO_VERSION; }

const char* gesso_simd_name() {
  const char* name = "";
  catching([&] { name = simd_name(simd_target()); });
  return name;
}

int32_t gesso_thread_count() {
  int32_t count = 0;
  catching([&] { count = max_workers(); });
  return count;
}

const char* gesso_layout_name(uint32_t index) {
  return index < std::size(kLayoutTable) ? kLayoutTable[index].name : "";
}
uint64_t gesso_layout_value(uint32_t index) { return index < std::size(kLayoutTable) ? kLayoutTable[index].value : 0; }
