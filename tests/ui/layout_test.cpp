#include "ui/support.h"

namespace gesso::test {
namespace {

using Place = std::array<double, 4>;

/// Where the named blocks of a view lie in a window of 400 by 300.
std::vector<Place> lay_out(const View& view) {
  Driver ui(400, 300, [&] { return view; });
  std::vector<Place> all;
  for (const NodeInfo& info : ui.window().find(Role::group)) all.push_back(bounds(info));
  return all;
}

TEST(Layout, WeightsShareWhatIsLeft) {
  EXPECT_THAT(
      lay_out(row(block("a", 60, 20), block("b", 0, 40).weight(1), block("c", 0, 20).weight(3).align_y(Alignment::end))
                  .gap(10)
                  .padding(20)),
      ElementsAre(Place{20, 140, 60, 20}, Place{90, 130, 70, 40}, Place{170, 260, 210, 20}));
  EXPECT_THAT(lay_out(column(block("a", 50, 20), spacer(), box().label("b").height(30).align_x(Alignment::stretch))),
              ElementsAre(Place{0, 0, 50, 20}, Place{0, 270, 400, 30}));
}

TEST(Layout, ArrangementsSpreadTheSpareLength) {
  using enum Arrangement;
  for (const auto& [way, first, second] :
       std::vector<std::tuple<Arrangement, double, double>>{{start, 0, 50},
                                                            {center, 150, 200},
                                                            {end, 300, 350},
                                                            {space_between, 0, 350},
                                                            {space_around, 75, 275},
                                                            {space_evenly, 100, 250}}) {
    EXPECT_THAT(lay_out(row(block("a", 50, 300), block("b", 50, 300)).arrange(way)),
                ElementsAre(Place{first, 0, 50, 300}, Place{second, 0, 50, 300}));
  }
}

TEST(Layout, RightToLeftMirrorsRowsPaddingAndOffsets) {
  const View inner = row(block("c", 10, 10)).width(30).direction(TextDirection::left_to_right);
  EXPECT_THAT(lay_out(row(block("a", 60, 10), block("b", 40, 10).offset_x(5), inner)
                          .padding_start(20)
                          .align_items(Alignment::start)
                          .direction(TextDirection::right_to_left)),
              ElementsAre(Place{320, 0, 60, 10}, Place{275, 0, 40, 10}, Place{250, 0, 10, 10}));
}

TEST(Layout, AFlowRowWraps) {
  EXPECT_THAT(lay_out(flow_row(block("a", 200, 20), block("b", 190, 40), block("c", 1, 10)).gap(10)),
              ElementsAre(Place{0, 10, 200, 20}, Place{210, 0, 190, 40}, Place{0, 50, 1, 10}));
}

TEST(Layout, ABoxAlignsAndBoundsHold) {
  EXPECT_THAT(
      lay_out(box(block("a", 100, 100), block("b", 900, 5).max_width(300).align_y(Alignment::end),
                  box().label("c").width(160).aspect_ratio(2),
                  box().label("d").min_width(20).fill_height().align_x(Alignment::start))
                  .align_items(Alignment::center)),
      ElementsAre(Place{150, 100, 100, 100}, Place{50, 295, 300, 5}, Place{120, 110, 160, 80}, Place{0, 0, 20, 300}));
}

TEST(Layout, ComponentsAndOverlaysTakeNoRoomOfTheirOwn) {
  const auto weighted = [] { return block("b", 0, 10).weight(1); };
  EXPECT_THAT(lay_out(row(block("a", 100, 10), component([] { return View(); }), component(weighted), popup())
                          .gap(10)
                          .align_items(Alignment::start)),
              ElementsAre(Place{0, 0, 100, 10}, Place{110, 0, 290, 10}));
}

TEST(Layout, AScrollAreaFollowsTheWheelItsBarAndTheFocus) {
  Driver ui(400, 300, [] { return scroll_area(column(block("top", 50, 1000), button("End"))); });
  ui.scroll(ui.find(Role::scroll_area), 2);
  EXPECT_EQ(ui.find("top").y, -112);
  EXPECT_FALSE(ui.find("End").visible);
  ui.drag(395, 60, 395, 5000);
  EXPECT_EQ(ui.find("End").y, 300 - 34);
  ui.press("Tab");
  ui.press("Home");
  EXPECT_EQ(ui.find("top").y, 0);
  ui.press("Tab");
  EXPECT_TRUE(ui.find("End").focused && ui.find("End").visible);
}

TEST(Layout, ASplitPaneIsDraggedWithinItsPanesBounds) {
  Driver ui(407, 300, [] { return split_pane(box().label("a").min_width(90), box().label("b")); });
  EXPECT_EQ(bounds(ui.find("b")), (Place{207, 0, 200, 300}));
  ui.drag(203.5, 50, 303.5, 50);
  EXPECT_EQ(ui.find("a").width, 300);
  ui.press("Left");
  EXPECT_DOUBLE_EQ(ui.find("a").width, 292);
  ui.drag(295, 50, 0, 50);
  EXPECT_EQ(ui.find("a").width, 90);
}

TEST(Layout, ALongTextGrowsAsOneThatWasSetWhole) {
  std::string all;
  const Ref log;
  Driver ui(300, 200, [&] { return scroll_area(column(TextView().label("log").ref(log))); });
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    std::string more;
    for (int words = random.below(200); words > 0; --words) more += random.below(12) == 0 ? "end\r\n" : "word ";
    log.append_text(more);
    all += more;
    ui.settle();
  }
  EXPECT_EQ(ui.find("log").height, 20 * measure({.text = all, .max_width = 300}).line_count);
}

TEST(Layout, ModifiersPaint) {
  Driver ui(100, 100, [] {
    return box(block("", 40, 40).background(0xFFFF0000).border(0xFF0000FF).border_width(2),
               box(box().width(40).height(40).background(0xFF00FF00).offset_x(20)).width(40).offset_y(50).clip(),
               block("", 40, 40).offset_x(50).background(0xFF000000).alpha(0.5).radius(ShapeRole::full))
        .background(0xFFFFFFFF);
  });
  const Image drawn = Image::of(ui.picture());
  EXPECT_THAT((std::array{drawn.at(1, 20), drawn.at(2, 20), drawn.at(39, 60), drawn.at(40, 60), drawn.at(52, 2)}),
              ElementsAre(0xFF0000FF, 0xFFFF0000, 0xFF00FF00, 0xFFFFFFFF, 0xFFFFFFFF));
  EXPECT_LE(difference(drawn.at(70, 20), 0xFF808080), 1);
}

}  // namespace
}  // namespace gesso::test
