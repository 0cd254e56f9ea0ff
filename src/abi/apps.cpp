// Applications, and what their windows would be drawn with.

#include "abi/guard.h"
#include "base/byte_buffer.h"
#include "desktop/app.h"
#include "desktop/backend_report.h"
#include "scene/generated/readers.h"
#include "ui/queries.h"

using namespace gesso;
using namespace gesso::engine;

namespace {

template <class Use>
gesso_status with_app(gesso_handle app, const Use& use) {
  return guarded([&] { use(Pin(app, "app").as<App>("app")); });
}

/// Makes a buffer of what `ask` says about the widgets of a window.
template <class Ask>
gesso_status ask_widgets(gesso_handle app, uint32_t window, gesso_handle* buffer, const Ask& ask) {
  return create(buffer, "buffer",
                [&] { return ByteBuffer::copy_of(ask(Pin(app, "app").as<App>("app").widgets(window))); });
}

Host checked_host(gesso_host host, void* context) { return {&required(host, "host"), context}; }

}  // namespace

gesso_status gesso_backend_report(gesso_handle* buffer) {
  return create(buffer, "buffer", [] { return ByteBuffer::copy_of(backend_report()); });
}

gesso_status gesso_app_create(gesso_handle* app) {
  return create(app, "app", [] { return std::make_unique<App>(); });
}

gesso_status gesso_app_run(gesso_handle app, gesso_host host, void* host_context) {
  return with_app(app, [&](App& found) {
    require_engine_loop();
    found.run(checked_host(host, host_context));
  });
}

gesso_status gesso_app_start(gesso_handle app, gesso_host host, void* host_context) {
  return with_app(app, [&](App& found) { found.start(checked_host(host, host_context)); });
}

gesso_status gesso_app_feed(gesso_handle app, gesso_host host, void* host_context, const void* events,
                            size_t events_size, uint32_t* consumed) {
  return with_app(app, [&](App& found) {
    uint32_t& result = required(consumed, "consumed");
    result = found.feed(checked_host(host, host_context), host_bytes(events, events_size, "events"));
  });
}

gesso_status gesso_app_tick(gesso_handle app, gesso_host host, void* host_context, uint32_t window,
                            gesso_handle surface, double scale, uint64_t nanoseconds, uint32_t* drew) {
  return with_app(app, [&](App& found) {
    uint32_t& result = required(drew, "drew");
    result = found.tick(checked_host(host, host_context), window, surface, scale, nanoseconds);
  });
}

gesso_status gesso_app_stop(gesso_handle app, gesso_host host, void* host_context) {
  return with_app(app, [&](App& found) { found.stop(checked_host(host, host_context)); });
}

gesso_status gesso_app_request_frame(gesso_handle app, uint32_t window) {
  return with_app(app, [&](App& found) { found.request_frame(window); });
}

gesso_status gesso_app_clipboard(gesso_handle app, gesso_handle* buffer) {
  return create(buffer, "buffer", [&] { return ByteBuffer::copy_of(Pin(app, "app").as<App>("app").clipboard()); });
}

gesso_status gesso_app_measure(gesso_handle app, uint32_t window, const void* requests, size_t requests_size,
                               gesso_handle* buffer) {
  return ask_widgets(app, window, buffer, [&](WidgetWindow& widgets) {
    return measure_requests(widgets.tree(), host_bytes(requests, requests_size, "requests"));
  });
}

gesso_status gesso_app_find(gesso_handle app, uint32_t window, gesso_role role, const char* name, size_t name_count,
                            gesso_handle* buffer) {
  return ask_widgets(app, window, buffer, [&](WidgetWindow& widgets) {
    const std::span<const std::byte> bytes = host_bytes(name, name_count, "name");
    return find_nodes(widgets.tree(), checked_enum<Role>(role, "role"),
                      {reinterpret_cast<const char*>(bytes.data()), bytes.size()}, widgets.zoom());
  });
}

gesso_status gesso_app_node_text(gesso_handle app, uint32_t window, uint32_t node, gesso_handle* buffer) {
  return ask_widgets(app, window, buffer, [&](WidgetWindow& widgets) { return node_text(widgets.tree(), node); });
}
