// Zoom, and measuring under it.

#include <thread>

#include "support/command.h"
#include "ui/support.h"

namespace gesso::test {
namespace {

TEST(Measure, EqualsTheDrawingAtEveryZoomAndDensity) {
  const std::string words = "Some words that have to wrap at the edge";
  Driver ui(400, 900, [&] { return column(text(words).background(0xFF000000)).background(0xFFFFFFFF); });
  for (const int level : {-8, -3, 0, 2, 5, 8}) {
    for (const double density : {1.0, 1.25, 2.0}) {
      ui.app().set_zoom_level(level);
      ui.resize(400, 900, density);
      const Size size = ui.window().measure(
          {{{.props = {{Prop::text, Value::of_text(words)}}, .max_width = 400, .zoom = std::pow(1.2, level)}}})[0];
      const Image drawn = Image::of(ui.picture());
      const auto dark = [&](int count, int dx, int dy) {
        return std::ranges::count_if(std::views::iota(0, count),
                                     [&](int i) { return drawn.at(i * dx, i * dy) != 0xFFFFFFFF; });
      };
      EXPECT_NEAR(dark(drawn.width, 1, 0), size.width * density, 0.501);
      EXPECT_NEAR(dark(drawn.height, 0, 1), size.height * density, 0.501);
    }
  }
}

TEST(Measure, IsReentrantAndLeavesTheTreeAsItWas) {
  RawWindow window;
  Window& host = window.ui.window();
  window.apply(Mutations()
                   .create(2, Widget::scroll_area)
                   .insert(2, 1, 0)
                   .create(3, Widget::box)
                   .insert(3, 2, 0)
                   .set(3, Modifier::aspect_ratio, Value::of_number(0.5))
                   .set(3, Modifier::label, Value::of_text("tall")));
  window.ui.scroll(window.ui.find(Role::scroll_area), 1);
  const double scrolled = window.ui.find("tall").y;
  std::vector<Size> sizes;
  window.on_event = [&](const Event& /*event*/) {
    Mutations pending;
    host.apply(pending.create(4, Widget::box));
    EXPECT_THAT([&] { host.measure({{{.node = 3}, {.node = 4}}}); },
                IsRefused(Status::invalid_argument, "record 1, field node: there is no node 4"));
    std::jthread([&] {
      EXPECT_THAT([&] { host.measure({{{.node = 3}}}); }, IsRefused(Status::busy, "only its UI thread"));
    }).join();
    sizes = host.measure({{{.node = 2, .max_width = 50}, {.node = 3, .max_height = 60, .zoom = 2}}});
    return false;
  };
  window.ui.feed(FocusEvent{1, true});
  EXPECT_THAT(sizes, ElementsAre(testing::FieldsAre(50, 100), testing::FieldsAre(30, 60)));
  EXPECT_LT(scrolled, 0);
  EXPECT_EQ(window.ui.find("tall").y, scrolled);
}

class Zoom : public CommandTest {
 protected:
  Zoom() { setenv("XDG_CONFIG_HOME", file("settings").c_str(), 1); }
  ~Zoom() override { unsetenv("XDG_CONFIG_HOME"); }

  static int level_after(const std::string& name, std::initializer_list<const char*> keys) {
    RawWindow window;
    window.ui.app().set_name(name);

    window.ui.settle();
    for (const char* key : keys) window.ui.press(key);
    return window.all<ZoomEvent>().back().level;
  }
};

TEST_F(Zoom, TheHostIsToldAtFirstAndOnEachChangeButNotOfDensity) {
  RawWindow window(900, 300);
  window.on_event = [](const Event& event) {
    return std::holds_alternative<KeyEvent>(event) && std::get<KeyEvent>(event).key == "-";
  };
  for (const char* key : {"Ctrl+=", "Ctrl+-", "Ctrl++", "+"}) window.ui.press(key);
  window.ui.resize(900, 300, 2);
  window.ui.feed(SystemEvent{1, false, 1.25});
  window.ui.press("Ctrl+0");
  const auto told = [](double factor, double system, int level) {
    return testing::FieldsAre(1, testing::DoubleNear(factor, 1e-9), system, level);
  };
  EXPECT_THAT(window.all<ZoomEvent>(),
              ElementsAre(told(1, 1, 0), told(1.2, 1, 1), told(1.44, 1, 2), told(1.8, 1.25, 2), told(1.25, 1.25, 0)));
  const auto is = [](SizeClass wanted) { return testing::FieldsAre(1, wanted); };
  using enum SizeClass;
  EXPECT_THAT(window.all<SizeClassEvent>(), ElementsAre(is(expanded), is(medium), is(compact), is(medium)));
}

TEST_F(Zoom, ThePointerStillHitsWhatItSees) {
  int clicks = 0;
  Driver ui(600, 600, [&] { return column(block("", 10, 100), button("Go", [&] { ++clicks; })); });
  ui.app().set_zoom_level(99);
  ui.resize(600, 600);
  EXPECT_DOUBLE_EQ(ui.find("Go").y, 100 * std::pow(1.2, 8));
  ui.click(ui.find("Go"));
  EXPECT_EQ(clicks, 1);
}

TEST_F(Zoom, IsSavedForEachApplication) {
  EXPECT_EQ(level_after("notes", {"Ctrl+-", "Ctrl+-"}), -2);
  EXPECT_EQ(level_after("../a/b", {"Ctrl+="}), 1);
  EXPECT_EQ(level_after("../a_b", {}), 0);
  EXPECT_EQ(level_after("notes", {}), -2);
  EXPECT_EQ(run("find settings -type f | wc -l; cat settings/gesso/notes.zoom"), "2\n-2\n");
  for (const auto& [text, level] : {std::pair("3\n", 3),
                                    {"\xEF\xBB\xBF-4\r\n", -4},
                                    {"", 0},
                                    {"9", 0},
                                    {"3x", 0},
                                    {"\1\2", 0},
                                    {"99999999999999999999", 0}}) {
    std::ofstream(file("settings/gesso/notes.zoom")) << text;
    EXPECT_EQ(level_after("notes", {}), level) << text;
  }
  run("rm -r settings; touch settings");
  EXPECT_EQ(level_after("notes", {"Ctrl+="}), 1) << "where it cannot be saved";
}

}  // namespace
}  // namespace gesso::test
