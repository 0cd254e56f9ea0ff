// The embedder's loop, which needs no display.

#include <gmock/gmock.h>

#include <thread>

#include "gesso/gesso.hpp"

namespace gesso::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Status status_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.status();
  }
  return Status::ok;
}

class Embedded : public testing::Test {
 protected:
  bool tick(double scale = 1) { return app.tick(*window, surface, 7, scale); }

  Window* window = nullptr;
  App app{[this](App& self) { window = &self.open_window(); }};
  Surface surface{40, 30};
};

TEST_F(Embedded, AFrameIsInLogicalUnitsOnWhite) {
  app.start();
  std::vector<double> seen;
  window->on_event = [&](const Event& event) { return seen.push_back(std::get<ResizeEvent>(event).width), false; };
  window->on_paint = [&](Canvas& canvas, const FrameEvent& frame) {
    seen.insert(seen.end(), {double(frame.nanoseconds), frame.height, frame.scale});
    canvas.set_transform({1, 0, 0, 1, 2, 0}).fill_rect(0, 0, 2, 2);
  };
  EXPECT_TRUE(tick(2.5));
  EXPECT_THAT(seen, ElementsAre(16, 7, 12, 2.5));
  EXPECT_THAT((std::array{surface.read_pixel(4, 4), surface.read_pixel(5, 4), surface.read_pixel(9, 4),
                          surface.read_pixel(9, 5)}),
              ElementsAre(~0U, 0xFF000000, 0xFF000000, ~0U));
  EXPECT_FALSE(tick(2.5));
  EXPECT_TRUE(tick(2));
}

TEST_F(Embedded, RequestsFromManyThreadsMakeOneFrame) {
  app.start();
  tick();
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) thread = std::jthread([&] { window->request_frame(); });
  threads.clear();
  EXPECT_THAT((std::array{tick(), tick()}), ElementsAre(true, false));
}

TEST_F(Embedded, ARequestInsideAHandlerWaitsUntilItReturns) {
  app.start();
  int frames = 0;
  window->on_paint = [&](Canvas&, const FrameEvent&) {
    if (++frames == 1) window->request_frame();
    EXPECT_EQ(status_of([&] { tick(); }), Status::busy);
  };
  tick();
  EXPECT_EQ(frames, 1);
  EXPECT_THAT((std::array{tick(), tick()}), ElementsAre(true, false));
}

TEST_F(Embedded, AHandlerConsumesKeysAndKeepsItsWindowOpen) {
  app.start();
  bool is_stubborn = true;
  window->on_event = [&](const Event& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key != nullptr) app.set_clipboard(key->key);
    return key == nullptr ? is_stubborn : key->control;
  };
  EXPECT_FALSE(app.feed(KeyEvent{.window = 1, .key = "A"}));
  EXPECT_TRUE(app.feed(KeyEvent{.window = 1, .key = "Ж", .control = true}));
  EXPECT_EQ(app.clipboard(), "Ж");
  app.feed(CloseEvent{1});
  EXPECT_TRUE(tick());
  is_stubborn = false;
  app.feed(CloseEvent{1});
  EXPECT_EQ(status_of([&] { tick(); }), Status::invalid_argument);
}

TEST_F(Embedded, AnExceptionOrABadBatchBecomesAnErrorEvent) {
  std::vector<std::string> errors;
  app.on_error = [&](const ErrorEvent& error) { errors.push_back(error.message); };
  app.start();
  window->on_paint = [](Canvas& canvas, const FrameEvent&) { canvas.restore(); };
  EXPECT_FALSE(tick());
  EXPECT_EQ(surface.read_pixel(0, 0), 0);
  window->on_event = [&](const Event& event) -> bool {
    if (std::holds_alternative<TextEvent>(event)) throw std::runtime_error("no typing");
    app.set_clipboard("half done");
    window->set_cursor(Cursor(99));
    return false;
  };
  app.feed(TextEvent{1, "a"});
  app.feed(FocusEvent{1, true});
  EXPECT_THAT(errors,
              ElementsAre(HasSubstr("record 2 (Restore)"), "no typing", HasSubstr("(SetCursor), field cursor")));
  EXPECT_EQ(app.clipboard(), "");
}

TEST_F(Embedded, ABadSizeFailsOnlyItsOwnCommand) {
  std::vector<std::string> errors;
  app.on_error = [&](const ErrorEvent& error) { errors.push_back(error.message); };
  app.start();
  window->resize(NAN, 9);
  app.open_window({.height = 0}).set_title("Never");
  app.set_clipboard("done");
  tick();
  EXPECT_THAT(errors, ElementsAre(HasSubstr("(ResizeWindow), field width")));
  EXPECT_EQ(app.clipboard(), "done");
}

TEST_F(Embedded, AWindowWhoseHandlerFailsAtClosingStaysOpen) {
  app.on_error = [](const ErrorEvent&) {};
  app.start();
  tick();
  window->on_event = [](const Event&) -> bool { throw std::runtime_error("cannot save"); };
  app.feed(CloseEvent{1});
  window->request_frame();
  EXPECT_TRUE(tick());
}

TEST_F(Embedded, AWindowThatIsOpenedBetweenCallsCanBeTicked) {
  app.start();
  window = &app.open_window();
  EXPECT_TRUE(tick());
}

TEST_F(Embedded, AFailureInShuttingDownIsThrown) {
  app.on_shut_down = [] { throw std::out_of_range("mine"); };
  app.start();
  EXPECT_THROW(app.stop(), std::out_of_range);
}

TEST_F(Embedded, AnErrorThatNothingHandlesEndsIt) {
  bool has_shut_down = false;
  app.on_shut_down = [&] { has_shut_down = true; };
  app.start();
  window->on_paint = [](Canvas&, const FrameEvent&) { throw std::out_of_range("mine"); };
  EXPECT_THROW(tick(), std::out_of_range);
  EXPECT_TRUE(has_shut_down);
  EXPECT_EQ(status_of([&] { tick(); }), Status::not_initialized);
}

TEST_F(Embedded, MisuseIsAStatus) {
  EXPECT_EQ(status_of([&] { app.feed(CloseEvent{1}); }), Status::not_initialized);
  app.start();
  EXPECT_EQ(status_of([&] { app.start(); }), Status::already_initialized);
  EXPECT_EQ(status_of([&] { app.run(); }), Status::already_initialized);
  EXPECT_EQ(status_of([&] { app.feed(CloseEvent{2}); }), Status::invalid_argument);
  EXPECT_EQ(status_of([&] { app.feed(FrameEvent{1}); }), Status::invalid_argument);
  std::jthread([&] { EXPECT_EQ(status_of([&] { tick(); }), Status::busy); }).join();
  app.stop();
  EXPECT_EQ(status_of([&] { app.stop(); }), Status::not_initialized);
  EXPECT_EQ(status_of([&] { window->request_frame(); }), Status::ok);
}

/// A host on the C interface, whose window is number 5.
class Calls : public testing::Test {
 protected:
  /// Starts, ticks once and stops. `answer` adds commands for a call whose first record has that tag.
  void draw_a_frame(const std::function<void(int tag)>& answer) {
    add_commands = answer;
    const Handle app(gesso_app_create);
    check(gesso_app_start(app.get(), host, this));
    EXPECT_EQ(ask<uint32_t>(gesso_app_tick, app.get(), host, this, 5, surface.handle(), 1, 0), 1);
    check(gesso_app_stop(app.get(), host, this));
  }

  void open_window(double width) { batch.add(wire::OpenWindow{.window = 5, .width = width, .height = 9}); }

  static void host(void* context, const void* call, size_t /*size*/, gesso_answer* answer) {
    auto& self = *static_cast<Calls*>(context);
    const int tag = self.tags.emplace_back(static_cast<const gesso_record_header*>(call)->tag);
    self.batch.clear();
    self.add_commands(tag);
    if (tag == GESSO_FRAME_EVENT_TAG) self.batch.add(wire::Clear{0xFF123456});
    if (!self.batch.bytes().empty()) *answer = {self.batch.bytes().data(), self.batch.bytes().size()};
  }

  std::function<void(int)> add_commands;
  Encoder batch;
  std::vector<int> tags;
  Surface surface{9, 9};
};

TEST_F(Calls, AWindowThatFailedToOpenCanBeTriedAgain) {
  draw_a_frame([&](int tag) {
    if (tag == GESSO_INITIALIZE_TAG) open_window(0);
    if (tag == GESSO_PAYLOAD_TAG) open_window(9);  // The error starts with its message.
  });
  EXPECT_EQ(surface.read_pixel(8, 8), 0xFF123456);
}

TEST_F(Calls, ComeInOrderAndEachBatchIsReleased) {
  draw_a_frame([&](int tag) {
    if (tag == GESSO_INITIALIZE_TAG) open_window(9);
  });
  EXPECT_EQ(surface.read_pixel(8, 8), 0xFF123456);
  EXPECT_THAT(tags, ElementsAre(GESSO_INITIALIZE_TAG, GESSO_RELEASE_BATCH_TAG, GESSO_RESIZE_EVENT_TAG,
                                GESSO_FRAME_EVENT_TAG, GESSO_RELEASE_BATCH_TAG, GESSO_SHUT_DOWN_TAG));
}

}  // namespace
}  // namespace gesso::test
