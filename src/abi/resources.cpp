// Making and releasing what handles name.

#include "abi/guard.h"
#include "base/byte_buffer.h"
#include "geometry/svg_path.h"
#include "raster/surface.h"
#include "scene/path_data.h"
#include "scene/path_resource.h"

using namespace gesso::engine;

namespace {

template <class Build>
gesso_status create_path(gesso_handle* path, const Build& build) {
  return guarded([&] {
    gesso_handle& result = required(path, "path");
    PathBuilder builder;
    build(builder);
    result = issue_handle(std::make_unique<PathResource>(builder.finish()));
  });
}

}  // namespace

gesso_status gesso_release(gesso_handle handle) {
  return guarded([&] {
    const Pin pin(handle, "handle");
    if (pin.object().kind() == Surface::kKind) Surface::Turn(pin.as<Surface>("handle")).retire();
    release_handle(handle, "handle");
  });
}

gesso_status gesso_native_bytes(gesso_handle handle, uint64_t* bytes) {
  return guarded([&] { required(bytes, "bytes") = Pin(handle, "handle").object().native_bytes(); });
}

gesso_status gesso_buffer_create(uint64_t size, gesso_handle* buffer) {
  return guarded([&] {
    gesso_handle& result = required(buffer, "buffer");
    check_limit(size, PTRDIFF_MAX, "size", "bytes in a buffer");
    result = issue_handle(std::make_unique<ByteBuffer>(size));
  });
}

gesso_status gesso_buffer_view(gesso_handle buffer, void** bytes, size_t* bytes_size) {
  return guarded([&] {
    const std::span<uint8_t> view = Pin(buffer, "buffer").as<ByteBuffer>("buffer").bytes();
    required(bytes_size, "bytes_size") = view.size();
    required(bytes, "bytes") = view.data();
  });
}

gesso_status gesso_path_create(const gesso_path_verb* verbs, size_t verbs_count, const double* values,
                               size_t values_count, gesso_handle* path) {
  return create_path(path, [&](PathBuilder& builder) {
    add_path_data(builder, host_bytes(verbs, verbs_count, "verbs"), host_bytes(values, values_count, "values"));
  });
}

gesso_status gesso_path_from_svg(const char* data, size_t data_count, gesso_handle* path) {
  return create_path(path, [&](PathBuilder& builder) {
    check_limit(host_bytes(data, data_count, "data").size(), GESSO_MAX_BATCH_BYTES, "data", "bytes of SVG path data");
    add_svg_path(builder, {data, data_count});
  });
}
