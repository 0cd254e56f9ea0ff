#include "cli/replay_window.h"

#include <iostream>

#include "cli/reflection.h"
#include "gesso/app.hpp"

namespace gesso::cli {

void replay_in_window(const CaptureIndex& index, const PlayOptions& options, Backend backend,
                      std::optional<size_t> count) {
  auto player = std::make_unique<Player>(index, options);
  Player::Frame frame = player->next();
  size_t presented = 0;
  std::pair<double, double> asked_size(frame.width, frame.height);
  App app([&](App& self) {
    Window& window = self.open_window({.title = index.path.filename().string(),
                                       .width = asked_size.first,
                                       .height = asked_size.second,
                                       .backend = backend});
    window.on_event = [&](const Event& event) {
      if (const auto* chosen = std::get_if<BackendEvent>(&event))
        std::cout << chosen->reasons
                  << "back end: " << enum_named("Backend").values.at(static_cast<size_t>(chosen->backend)).name
                  << std::endl;  // NOLINT(performance-avoid-endl)
      return false;
    };
    window.on_paint = [&](Canvas& canvas, const FrameEvent& now) {
      if (presented > 0 && count && !player->has_next()) player = std::make_unique<Player>(index, options);
      if (presented++ > 0 && player->has_next()) frame = player->next();
      if (frame.pixels == nullptr) {
        canvas.load(frame.batch);
      } else {
        canvas.set_pixel_scale(1).draw_image(frame.pixels->snapshot(), 0, 0);
      }
      const std::pair size(std::max(frame.width / now.scale, 1.0), std::max(frame.height / now.scale, 1.0));
      if (std::exchange(asked_size, size) != size) window.resize(size.first, size.second);
      if (count || player->has_next()) window.request_frame();
      if (presented == count) window.close();
    };
  });
  app.run();
  std::cout << "frames presented: " << presented << '\n';
}

}  // namespace gesso::cli
