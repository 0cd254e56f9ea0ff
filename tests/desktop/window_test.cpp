// Real windows, on the display that with_display.sh starts. A second thread plays the user.

#include <gmock/gmock.h>

#include <mutex>
#include <thread>

#include "gpu/sdl.h"
#include "support/command.h"
#include "support/faults.h"
#include "support/image.h"

namespace gesso::test {
namespace {

using engine::Stage;
using testing::HasSubstr;
using namespace std::chrono_literals;

bool soon(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + 20s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline || testing::Test::HasFailure()) return false;
    std::this_thread::sleep_for(10ms);
  }
  return true;
}

Image without_black_margins(const Image& screen) {
  const auto is_lit = [](uint32_t pixel) { return pixel != 0xFF000000; };
  const auto first = int(std::ranges::find_if(screen.pixels, is_lit) - screen.pixels.begin());
  const auto last = int(std::ranges::find_last_if(screen.pixels, is_lit).begin() - screen.pixels.begin());
  if (first == screen.pixels.size()) return Image::flat(0, 0, 0);
  const int left = first % screen.width;
  const int top = first / screen.width;
  return {std::max(last % screen.width - left + 1, 0), std::max(last / screen.width - top + 1, 0),
          [&](int x, int y) { return screen.at(left + x, top + y); }};
}

class Windows : public CommandTest {
 protected:
  void run_with(Backend backend, const std::function<void()>& user) {
    std::atomic<bool> is_over = false;
    std::jthread thread;
    frames = 0;
    App app([&](App& self) {
      running = &self;
      window = &self.open_window({.title = "First", .width = 200, .height = 150, .backend = backend});
      window->on_event = [&](const Event& event) {
        const std::scoped_lock lock(mutex);
        events.push_back(event);
        return on_event && on_event(event);
      };
      window->on_paint = [&](Canvas& canvas, const FrameEvent& frame) {
        const std::scoped_lock lock(mutex);
        last_frame = frame;
        paint(canvas);
        if (is_over) self.quit();
        if (frames++ > 0) return;
        thread = std::jthread([&] {
          user();
          is_over = true;
          window->request_frame();
        });
      };
    });
    app.run();
    thread.join();
  }

  /// Draws the next frame with `wanted`, and waits until the screen shows what the rasterizer makes of `whole`.
  void expect_on_screen(const Painter& wanted, const Painter& whole = {}) {
    {
      const std::scoped_lock lock(mutex);
      paint = wanted;
    }
    window->request_frame();
    EXPECT_TRUE(soon([&] { return shows(whole ? whole : wanted); })) << "see " GESSO_BINARY_DIR "/shot.png";
  }

  bool shows(const Painter& whole) {
    run("eval \"$SCREENSHOT\" && cp shot.png '" GESSO_BINARY_DIR "'");
    const Image shot = without_black_margins(Image::of(Texture::read(file("shot.png"))));
    const std::scoped_lock lock(mutex);
    const Frame expected(int(std::lround(last_frame.width * last_frame.scale)),
                         int(std::lround(last_frame.height * last_frame.scale)),
                         [&](Canvas& canvas) { whole(canvas.clear(~0U).scale(last_frame.scale)); });
    return look_alike(shot, expected);
  }

  Painter labeled(const std::string& label) const {
    return [this, label](Canvas& canvas) {
      canvas.draw_image(texture, 10, 10)
          .set_color(0xFF1C7ED6)
          .fill_circle(120, 60, 40)
          .set_font(20)
          .draw_text(label, 10, 130);
    };
  }

  template <class Kind>
  Kind wait_for(const std::function<bool(const Kind&)>& matches = [](const Kind&) { return true; }) {
    Kind found{};
    EXPECT_TRUE(soon([&] {
      const std::scoped_lock lock(mutex);
      return std::ranges::any_of(events, [&](const Event& event) {
        return std::holds_alternative<Kind>(event) && matches(found = std::get<Kind>(event));
      });
    })) << typeid(Kind).name();
    return found;
  }

  const Texture texture = Image(40, 30, [](int x, int y) { return 0xFF000080 | x * 6 << 16 | y * 8 << 8; }).texture();
  App* running = nullptr;
  Window* window = nullptr;
  std::atomic<int> frames;
  std::mutex mutex;
  Painter paint = [](Canvas&) {};
  std::function<bool(const Event&)> on_event;
  FrameEvent last_frame;
  std::vector<Event> events;
};

TEST_F(Windows, EachBackEndShowsChangesAndKeptFrames) {
  for (const Backend backend : {Backend::cpu, Backend::opengl, Backend::vulkan}) {
    SCOPED_TRACE(int(backend));
    paint = labeled("First");
    run_with(backend, [&] {
      expect_on_screen(labeled("First"));
      expect_on_screen(labeled("Second"));
      expect_on_screen([](Canvas& canvas) { canvas.keep_last_frame().fill_rect(160, 110, 20, 20); },
                       [&](Canvas& canvas) { labeled("Second")(canvas.fill_rect(160, 110, 20, 20)); });
      expect_on_screen(labeled("Third"));
    });
    EXPECT_GT(last_frame.scale, 1);
    EXPECT_EQ(last_frame.width, 200);
  }
}

TEST_F(Windows, AutomaticPassesOverGpusThatAreSoftware) {
  run_with(Backend::automatic, [&] {
    const auto chosen = wait_for<BackendEvent>();
    EXPECT_EQ(chosen.backend, Backend::cpu);
    EXPECT_THAT(chosen.reasons, testing::ContainsRegex("vulkan: .*software.*\nopengl: .*software"));
    expect_on_screen(labeled("Automatic"));
  });
}

TEST_F(Windows, TheNextBackEndTakesOverAfterAFaultAtAnyStage) {
  for (const Backend next : {Backend::opengl, Backend::cpu}) {
    for (const Stage failing : {Stage::device, Stage::surface, Stage::present}) {
      SCOPED_TRACE(testing::Message() << int(next) << " at stage " << int(failing));
      events.clear();
      const Faults faults([&](Backend backend, Stage stage) { return backend < next && stage == failing; });
      run_with(Backend::automatic, [&] {
        const auto chosen = wait_for<BackendEvent>([&](const BackendEvent& event) { return event.backend == next; });
        EXPECT_THAT(chosen.reasons, HasSubstr("vulkan: an injected fault"));
        expect_on_screen(labeled("Next"));
      });
    }
  }
}

TEST_F(Windows, ALostDeviceGoesUnnoticed) {
  std::atomic<int> presents = 0;
  std::atomic<int> devices = 0;
  const Faults faults([&](Backend, Stage stage) {
    devices += stage == Stage::device ? 1 : 0;
    return stage == Stage::present && ++presents == 10;
  });
  paint = [&](Canvas& canvas) {
    labeled("Kept")(canvas);
    if (frames < 9) window->request_frame();
  };
  run_with(Backend::vulkan, [&] {
    EXPECT_TRUE(soon([&] { return presents > 10 && shows(labeled("Kept")); }));
    EXPECT_EQ(devices, 2);
  });
}

TEST_F(Windows, OneThatIsNamedReportsItsFailure) {
  const Faults faults([](Backend, Stage stage) { return stage == Stage::surface; });
  EXPECT_THAT([] { App([](App& app) { app.open_window({.backend = Backend::vulkan}); }).run(); },
              testing::ThrowsMessage<Error>(HasSubstr("vulkan: an injected fault")));
}

TEST_F(Windows, OneThatFailsToOpenLeavesTheOthersCommands) {
  const Faults faults(
      [](Backend backend, Stage stage) { return backend == Backend::vulkan && stage == Stage::surface; });
  int errors = 0;
  App app([&](App& self) {
    Window& failing = self.open_window({.backend = Backend::vulkan});
    failing.set_title("Never");
    self.open_window({.backend = Backend::cpu}).on_paint = [&](Canvas&, const FrameEvent&) {
      ++frames;
      failing.set_title("Still not");
      self.quit();
    };
  });
  app.on_error = [&](const ErrorEvent&) { ++errors; };
  app.run();
  EXPECT_EQ(errors, 1);
  EXPECT_GT(frames, 0);
}

TEST_F(Windows, TheCommandReplaysOnEachBackEnd) {
  run("GESSO_CAPTURE=a.gesso capture-subject .");
  for (const std::string backend : {"cpu", "opengl", "vulkan"})
    EXPECT_THAT(run("GESSO_CAPTURE=a.gesso gesso 2>log replay a.gesso --window --frames 9 --backend " + backend),
                HasSubstr("back end: " + backend + "\nframes presented: 9\n"));
}

// Only X11 has a way to play the user here.
using X11 = Windows;

TEST_F(X11, AWindowThatCannotShowStillHearsOfARequest) {
  run_with(Backend::cpu, [&] {
    const std::string id = run("xdotool search --name First | tr -d '\\n'");
    run("xdotool windowunmap --sync " + id);
    EXPECT_TRUE(soon([&] {
      window->request_frame();
      const std::scoped_lock lock(mutex);
      return std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<UpdateEvent>(event); });
    }));
    run("xdotool windowmap --sync " + id);
  });
}

TEST_F(X11, InputArrivesInLogicalUnits) {
  on_event = [](const Event& event) {
    return std::holds_alternative<KeyEvent>(event) && std::get<KeyEvent>(event).key == "Q";
  };
  run_with(Backend::cpu, [&] {
    run("xdotool search --name First windowfocus --sync %1 mousemove --window %1 30 60 keydown shift click 3 keyup "
        "shift click 5 key q ctrl+Left a");
    const auto press =
        wait_for<PointerEvent>([](const PointerEvent& event) { return event.action == PointerAction::press; });
    EXPECT_EQ(std::tuple(press.x, press.y, press.button, press.shift),
              std::tuple(20, 40, PointerButton::secondary, true));
    EXPECT_EQ(wait_for<WheelEvent>().down, 1);
    EXPECT_TRUE(wait_for<KeyEvent>([](const KeyEvent& event) { return event.key == "Left"; }).control);
    EXPECT_EQ(wait_for<TextEvent>().text, "a");
    EXPECT_TRUE(wait_for<FocusEvent>().focused);

    // No tool drags a file, so that enters at SDL's queue.
    const SDL_Event drop{.drop = {.type = SDL_EVENT_DROP_FILE,
                                  .windowID = SDL(GetWindowID)(SDL(GetKeyboardFocus)()),
                                  .x = 3,
                                  .data = "/a b/ж.png"}};
    SDL(PushEvent)(std::array{drop}.data());
    const auto dropped = wait_for<DropEvent>();
    EXPECT_EQ(std::tuple(dropped.x, dropped.path), std::tuple(2, "/a b/ж.png"));
  });
}

TEST_F(X11, EachBackEndFollowsAResize) {
  for (const Backend backend : {Backend::cpu, Backend::opengl, Backend::vulkan}) {
    events.clear();
    paint = labeled("Sized");
    run_with(backend, [&] {
      run("xdotool search --name First windowsize --sync %1 450 240");
      EXPECT_EQ(wait_for<ResizeEvent>([](const ResizeEvent& event) { return event.width == 300; }).height, 160);
      EXPECT_TRUE(soon([&] { return shows(labeled("Sized")); }));
    });
  }
}

TEST_F(X11, TheClipboardAndASecondWindowWork) {
  std::string pasted;
  on_event = [&](const Event& event) {
    if (!std::holds_alternative<TextEvent>(event)) return false;
    pasted = running->clipboard();
    running->set_clipboard("from Gesso ж");
    Window& second = running->open_window({.width = 40, .height = 40});
    second.set_title("Second");
    second.set_cursor(Cursor::hand);
    return true;
  };
  run_with(Backend::cpu, [&] {
    run("printf 'to Gesso 😀' | xclip -selection clipboard");
    // SDL asks a new owner what it offers, and a key that overtook the answer would find the clipboard empty.
    run("until xclip -o -selection clipboard; do sleep 0.1; done; sleep 0.5");
    run("xdotool search --name First windowfocus --sync %1 key v && xdotool search --sync --name Second");
    EXPECT_EQ(run("xclip -o -selection clipboard"), "from Gesso ж");
  });
  EXPECT_EQ(pasted, "to Gesso 😀");
}

TEST_F(X11, AnIdleWindowDoesNotWake) {
  const auto wakes = [] {
    const std::string status = contents_of("/proc/self/status");
    return std::stoi(status.substr(status.find(':', status.find("voluntary_ctxt_switches")) + 1));
  };
  run_with(Backend::cpu, [&] {
    EXPECT_TRUE(soon([&] {
      const int before = wakes() + frames;
      std::this_thread::sleep_for(2s);  // SDL itself looks at D-Bus every three.
      return wakes() + frames == before;
    }));
  });
}

}  // namespace
}  // namespace gesso::test
