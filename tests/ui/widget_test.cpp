#include "ui/support.h"

namespace gesso::test {
namespace {

TEST(Widgets, AButtonTakesAClickOnlyIfItEndsOnIt) {
  int clicks = 0;
  Driver ui(300, 200, [&] {
    return column(button("Go", [&] { ++clicks; }), column(button("Off", [&] { clicks = -99; })).disabled());
  });
  ui.drag(10, 10, 200, 150);
  ui.click(ui.find("Go"), PointerButton::middle);
  ui.click(ui.find("Off"));
  EXPECT_EQ(clicks, 0);
  ui.click(ui.find("Go"));
  ui.press("Space");
  ui.press("Tab");
  ui.press("Return");
  EXPECT_EQ(clicks, 3);
}

TEST(Widgets, EachHearsOfAClick) {
  int clicks = 0;
  const auto named = [&](auto view, const char* name) { return view.label(name).on_click([&] { ++clicks; }); };
  Driver ui(300, 300, [&] {
    return column(named(slider(0, [](double) {}), "a"), named(text_field(), "b"),
                  named(text("Words").selectable(), "c"), named(dropdown(-1, [](int) {}), "d"));
  });
  for (const char* name : {"a", "b", "c", "d"}) ui.click(ui.find(name));
  EXPECT_EQ(clicks, 4);
}

TEST(Widgets, KeysThatAControlHasNoUseForReachTheMenus) {
  std::vector<std::string> heard;
  const auto entry = [&](const char* keys) {
    return menu_item(keys, [&heard, keys] { heard.emplace_back(keys); }).shortcut(keys);
  };
  Driver ui(300, 200, [&] {
    return column(menu_bar(menu("Go", entry("Alt+Left"), entry("Ctrl+Z"), entry("ctrl+enter"))),
                  slider(0.5, [&](double) { heard.emplace_back("slider"); }), text("Words").selectable());
  });
  ui.click(ui.find(Role::slider));
  heard.clear();
  ui.press("Alt+Left");
  ui.click(ui.find("Words"));
  ui.press("Ctrl+Z");
  ui.press("Ctrl+Return");
  EXPECT_THAT(heard, ElementsAre("Alt+Left", "Ctrl+Z", "ctrl+enter"));
}

TEST(Widgets, TheEditMenuOfAScrollBarIsForItsOwnField) {
  Driver ui(300, 200, [&] {
    return column(text_field().label("a"), text_field().label("b").multiline().height(60).text(std::string(40, '\n')));
  });
  ui.click(ui.find("a"));
  const NodeInfo field = ui.find("b");
  ui.feed(PointerEvent{1, PointerAction::press, field.x + field.width - 4, field.y + 30, PointerButton::secondary, 1});
  EXPECT_TRUE(ui.has("Paste") && ui.find("b").focused);
}

TEST(Widgets, EachControlHasFiveLooks) {
  const auto toggled = [](bool) {};
  for (const View& control :
       std::vector<View>{button("A"), checkbox("A", false, toggled), radio_button("A", true, toggled),
                         toggle_switch("A", false, toggled), slider(0, [](double) {}), dropdown(-1, [](int) {})}) {
    const State<bool> is_off;
    Driver ui(220, 60, [&] { return column(control).padding(10).disabled(is_off.get()); });
    std::set<std::vector<uint32_t>> looks;
    for (const auto& change : std::vector<std::function<void()>>{
             [] {}, [&] { ui.press("Tab"); },
             [&] { ui.feed(PointerEvent{1, PointerAction::press, 19, 22, PointerButton::primary}); },
             [&] { ui.feed(PointerEvent{1, PointerAction::release, 19, 22, PointerButton::primary}); },
             [&] { is_off.set(true); }}) {
      change();
      ui.settle();
      looks.insert(Image::of(ui.picture()).pixels);
    }
    EXPECT_EQ(looks.size(), 5) << int(control.parts.element.widget);
  }
}

TEST(Widgets, HoverAndTransitionsCostNoHostCallAndThenEnd) {
  RawWindow window;
  window.apply(Mutations().create(2, Widget::button).insert(2, 1, 0));
  window.events.clear();
  window.ui.app().feed(PointerEvent{1, PointerAction::move, 10, 10});
  int frames = 0;
  for (uint64_t time = 10'000'000'000; window.ui.app().tick(window.ui.window(), window.ui.picture(), time);
       time += 16'000'000)
    ASSERT_LT(++frames, 15);
  EXPECT_GT(frames, 4);
  EXPECT_THAT(window.events, testing::IsEmpty());
  EXPECT_EQ(tree_of(window.ui).due(), engine::kNever);
}

TEST(Widgets, ChoicesWorkFromTheKeyboard) {
  const State<bool> agrees;
  const State<int> size(0);
  const State<double> volume(5);
  const State<int> page(0);
  const State<int> fruit(0);
  Driver ui(400, 400, [&] {
    return column(checkbox("Agree", agrees), slider(volume).most(10).step(2.5),
                  tabs(page, tab("A"), tab("B").disabled(), tab("C")), dropdown({"Apple", "Fig", "Pear"}, fruit),
                  row(radio_button("S", size, 0), radio_button("M", size, 1).disabled(), radio_button("L", size, 2)));
  });
  for (const char* key :
       {"Tab", "Space", "Tab", "Right", "Tab", "Right", "Tab", "Down", "P", "Up", "Return", "Tab", "Down"})
    ui.press(key);
  EXPECT_EQ(std::tuple(agrees.get(), volume.get(), page.get(), fruit.get(), size.get()),
            std::tuple(true, 7.5, 2, 1, 2));
  EXPECT_TRUE(ui.find("L").focused && ui.find("L").checked && ui.find("C").selected);
  EXPECT_EQ(ui.text(ui.find(Role::dropdown)), "Fig");
  const NodeInfo bar = ui.find(Role::slider);
  ui.drag(bar.x + 90, bar.y + 10, bar.x + 50, 399);
  EXPECT_EQ(volume.get(), 2.5);
}

class Menus : public testing::Test {
 protected:
  View entry(const std::string& name, const std::string& keys = "") {
    return menu_item(name, [=, this] { chosen.push_back(name); }).shortcut(keys);
  }

  std::vector<std::string> chosen;
  Driver ui{400, 300, [this] {
              return column(menu_bar(menu("File", entry("Save", "Ctrl+S"), menu_item("Off").disabled(), divider(),
                                          menu("More", entry("Deep"))),
                                     menu("View", entry("Grid", "G"))),
                            text_field(), block("area", 400, 230).add(popup(entry("Here"))));
            }};
};

TEST_F(Menus, OpenAndSwitchUnderThePointer) {
  ui.click(ui.find("File"));
  ui.hover(ui.find("More"));
  EXPECT_TRUE(ui.has("Deep"));
  ui.hover(ui.find("View"));
  EXPECT_FALSE(ui.has("Deep") || ui.has("Save"));
  ui.click(ui.find("Grid"));
  EXPECT_THAT(chosen, ElementsAre("Grid"));
  ui.click(ui.find("File"));
  ui.drag(390, 290, 390, 290);
  EXPECT_FALSE(ui.has("Save") || ui.has("Grid"));
}

TEST_F(Menus, WorkFromTheKeyboard) {
  for (const char* key : {"F10", "Down", "Right", "Return", "Alt+V", "Left", "Return", "Ctrl+S", "Ctrl+Shift+S", "G",
                          "Tab", "G", "F10", "Escape", "Return"})
    ui.press(key);
  EXPECT_THAT(chosen, ElementsAre("Deep", "Save", "Save", "Grid"));
}

TEST_F(Menus, AContextMenuStaysInsideTheWindow) {
  ui.feed(PointerEvent{1, PointerAction::press, 395, 280, PointerButton::secondary, 1});
  ui.feed(PointerEvent{1, PointerAction::release, 395, 280, PointerButton::secondary, 1});
  const NodeInfo menu = ui.find(Role::menu);
  EXPECT_TRUE(menu.x + menu.width <= 400 && menu.y + menu.height <= 300);
  EXPECT_THAT(chosen, testing::IsEmpty());
  ui.click(ui.find("Here"));
  EXPECT_THAT(chosen, ElementsAre("Here"));
}

TEST(Widgets, ADialogTakesAllInputAndGivesTheFocusBack) {
  const State<bool> is_open;
  int behind = 0;
  Driver ui(600, 400, [&] {
    return column(menu_bar(menu("File", menu_item("Do", [&] { ++behind; }).shortcut("Ctrl+D"))),
                  button("Ask", [&] { is_open.set(++behind > 0); }),
                  is_open.get() ? dialog("Sure?", [&] { is_open.set(false); }, button("No"), button("Yes")) : View());
  });
  const NodeInfo ask = ui.find("Ask");
  ui.click(ask);
  EXPECT_TRUE(ui.find("No").focused);
  ui.drag(ask.x + 5, ask.y + 5, ask.x + 5, ask.y + 5);
  for (const char* key : {"Ctrl+D", "Tab", "Tab", "Shift+Tab"}) ui.press(key);
  EXPECT_TRUE(ui.find("Yes").focused);
  EXPECT_EQ(behind, 1);
  ui.press("Escape");
  EXPECT_TRUE(ui.find("Ask").focused);
}

TEST(Widgets, ATooltipShowsAfterAWhileAndLeavesNoTrace) {
  Driver ui(300, 200, [] { return column(block("a", 40, 40).tooltip("A hint")); });
  const Image before = Image::of(ui.picture());
  ui.hover(ui.find("a"));
  EXPECT_TRUE(Image::of(ui.picture()) == before);
  ui.settle();
  EXPECT_FALSE(Image::of(ui.picture()) == before);
  ui.feed(PointerEvent{1, PointerAction::leave});
  EXPECT_TRUE(Image::of(ui.picture()) == before);
}

TEST(Widgets, KeysGoToHandlersFirstAndFocusIsTold) {
  std::vector<std::string> log;
  Driver ui(300, 200, [&] {
    return column(button("A", [&] { log.emplace_back("click"); })
                      .on_focus([&](bool has) { log.emplace_back(has ? "in" : "out"); })
                      .autofocus(),
                  button("B"))
        .on_key([&](const WidgetKeyEvent& key) { return key.key == "Space"; });
  });
  EXPECT_TRUE(ui.app().feed(KeyEvent{1, "Space", true}));
  EXPECT_FALSE(ui.app().feed(KeyEvent{1, "Q", true}));
  ui.press("Return");
  ui.press("Tab");
  EXPECT_THAT(log, ElementsAre("in", "click", "out"));
}

TEST(Widgets, ACanvasDrawsAtItsSizeAndGetsThePointer) {
  const State<Color> color(0xFFFF0000);
  std::vector<std::tuple<PointerAction, double, double>> seen;
  Driver ui(100, 100, [&] {
    return canvas([&](Canvas& to, double width, double height) {
             to.set_color(color.get()).fill_rect(width - 5, height - 5, 50, 50);
           })
        .padding(10)
        .on_pointer([&](const WidgetPointerEvent& event) { seen.emplace_back(event.action, event.x, event.y); });
  });
  color.set(0xFF0000FF);
  ui.resize(100, 100, 2);
  const Image drawn = Image::of(ui.picture());
  EXPECT_EQ(drawn.at(179, 170), 0xFF0000FF);
  EXPECT_EQ(drawn.at(180, 170), drawn.at(0, 0));
  ui.feed(PointerEvent{1, PointerAction::press, 30, 40, PointerButton::primary});
  ui.feed(PointerEvent{1, PointerAction::release, 30, 50, PointerButton::primary});
  using enum PointerAction;
  EXPECT_THAT(seen, ElementsAre(std::tuple(enter, 20, 30), std::tuple(press, 20, 30), std::tuple(release, 20, 40)));
}

TEST(Widgets, TheThemeFollowsTheSystemAndIsLegible) {
  Driver ui(50, 50, [] { return box().label(UiWindow::current().is_dark() ? "dark" : "light"); });
  const auto luminance = [](uint32_t color) {
    const auto linear = [&](int shift) { return std::pow(((color >> shift & 255) / 255.0 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05;
  };
  for (const bool is_dark : {true, false}) {
    ui.feed(SystemEvent{1, is_dark, 1});
    EXPECT_EQ(luminance(Image::of(ui.picture()).at(9, 9)) < 0.1, is_dark);
    EXPECT_EQ(ui.has("dark"), is_dark);
    // WCAG 2 asks for 4.5 in text, and 3 at the edges of controls.
    const engine::Theme& theme = tree_of(ui).theme;
    const auto contrast = [&](ColorRole a, ColorRole b) {
      return std::exp(std::abs(std::log(luminance(theme[a]) / luminance(theme[b]))));
    };
    using enum ColorRole;
    for (const ColorRole ink : {text, muted, accent, danger, warning, success})
      EXPECT_GT(std::min(contrast(ink, surface), contrast(ink, background)), 4.5);
    EXPECT_GT(std::min(contrast(on_accent, accent), contrast(muted, accent_subtle)), 4.5);
    EXPECT_GT(contrast(outline, surface), 3);
  }
}

}  // namespace
}  // namespace gesso::test
