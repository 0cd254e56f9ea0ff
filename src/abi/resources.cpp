// Handles of any kind, buffers, pictures, and the memory that they all take.

#include "abi/guard.h"
#include "base/byte_buffer.h"
#include "base/cache.h"
#include "capture/capture.h"
#include "desktop/app.h"
#include "raster/workspace.h"
#include "scene/batch_decoder.h"

using namespace gesso::engine;

gesso_status gesso_release(gesso_handle handle) {
  const CapturedCall call("release");
  bool is_resource = false;
  const gesso_status status = guarded([&] {
    const Pin pin(handle, "handle");
    const char* kind = pin.object().kind();
    if (kind == Surface::kKind) Surface::Turn(pin.as<Surface>("handle")).retire();
    is_resource = kind != Surface::kKind && kind != ByteBuffer::kKind && kind != App::kKind;
    release_handle(handle, "handle");
  });
  return is_resource ? call.ended(status, {handle}) : status;
}

gesso_status gesso_native_bytes(gesso_handle handle, uint64_t* bytes) {
  return guarded([&] { required(bytes, "bytes") = Pin(handle, "handle").object().native_bytes(); });
}

gesso_status gesso_buffer_create(uint64_t size, gesso_handle* buffer) {
  return create(buffer, "buffer", [&] {
    check_limit(size, PTRDIFF_MAX, "size", "bytes in a buffer");
    return std::make_unique<ByteBuffer>(size);
  });
}

gesso_status gesso_buffer_view(gesso_handle buffer, void** bytes, size_t* bytes_size) {
  return guarded([&] {
    const std::span<uint8_t> view = Pin(buffer, "buffer").as<ByteBuffer>("buffer").bytes();
    std::tie(required(bytes, "bytes"), required(bytes_size, "bytes_size")) = std::pair(view.data(), view.size());
  });
}

gesso_status gesso_picture_create(const void* batch, size_t batch_size, gesso_handle* picture) {
  const CapturedCall call("picture_create");
  const gesso_status status =
      create(picture, "picture", [&] { return decode_picture(host_bytes(batch, batch_size, "batch")); });
  return call.ended(status, {{batch, batch_size}, picture});
}

gesso_status gesso_stats(gesso_engine_stats* stats) {
  return guarded([&] {
    const CacheUse cache = cache_use();
    const gesso::wire::FrameStats last = last_frame_stats();
    required(stats, "stats") = {NativeBytes::in_process(), cache.bytes,  cache.budget,
                                live_handle_count(),       last.records, last.skipped_shapes,
                                last.nanoseconds};
  });
}

gesso_status gesso_set_cache_budget(uint64_t bytes) {
  return guarded([&] { set_cache_budget(bytes); });
}

gesso_status gesso_set_work_budget(uint64_t units) {
  return guarded([&] { set_work_budget(units); });
}
