#include "ui/support.h"

namespace gesso::test {
namespace {

View numbered(int index) { return text(std::format("Row {}", index)).height(index % 3 == 0 ? 48 : 20); }

TEST(Lazy, AsksOnlyForWhatIsInViewAndScrollsByTrueHeights) {
  int built = 0;
  Driver ui(300, 400, [&] { return lazy_list(1'000'000, [&](int index) { return ++built, numbered(index); }); });
  EXPECT_LT(built, 30);
  ui.scroll(ui.find(Role::list), 400'000);
  EXPECT_LT(tree_of(ui).node_count(), 120);
  // Rows that it has never seen come in above, and nothing jumps.
  for (int step = 0; step < 40; ++step) {
    const std::vector<NodeInfo> rows = ui.window().find(Role::list_item);
    const NodeInfo row = *std::ranges::find_if(rows, [](const NodeInfo& each) { return each.y >= 0; });
    const std::string name = ui.text(row);
    ui.scroll(ui.find(Role::list), -1);
    ASSERT_NEAR(ui.find(Role::list_item, name).y, row.y + 56, 1e-6);
  }
  ui.drag(295, 200, 295, 999);
  const NodeInfo last = ui.find(Role::list_item, "Row 999999");
  EXPECT_NEAR(last.y + last.height, 400, 1e-6);
  EXPECT_LT(built, 200);
}

TEST(Lazy, KeysSelectAndReveal) {
  const State<int> chosen(-1);
  const State<int> count(100'000);
  const Ref list;
  int opened = -1;
  Driver ui(300, 400, [&] {
    return lazy_list(count.get(), numbered)
        .selected(chosen.get())
        .on_select(chosen.setter())
        .on_activate([&](int index) { opened = index; })
        .ref(list);
  });
  for (const char* key : {"Tab", "End", "Up", "Return"}) ui.press(key);
  EXPECT_EQ(opened, 99'998);
  EXPECT_TRUE(ui.find("Row 99998").selected && ui.find("Row 99998").visible);
  list.scroll_to(4242);
  ui.settle();
  ui.click(ui.find("Row 4242"), PointerButton::primary, 2);
  EXPECT_EQ(opened, 4242);
  count.set(3);
  ui.settle();
  EXPECT_EQ(ui.find("Row 0").y, 0);
  EXPECT_EQ(ui.window().find(Role::list_item).size(), 3);
}

TEST(Lazy, AGridFitsItsColumnsToItsWidth) {
  const State<int> chosen(0);
  Driver ui(310, 400, [&] {
    return lazy_grid(1000, numbered).cell_width(100).selected(chosen.get()).on_select(chosen.setter()).autofocus();
  });
  EXPECT_THAT(bounds(ui.find("Row 4")), ElementsAre(104, 58, 102, 28));
  for (const char* key : {"Down", "Right"}) ui.press(key);
  EXPECT_EQ(chosen.get(), 4);
  ui.resize(206, 400);
  EXPECT_EQ(ui.find("Row 4").x, 0);
}

TEST(Lazy, ATreeOpensAndClosesFromTheKeyboardAndItsArrows) {
  const State<std::optional<std::string>> chosen;
  const auto children = [](const std::string& name) {
    return name.size() < 3 ? std::vector{name + "a", name + "b"} : std::vector<std::string>();
  };
  Driver ui(300, 400, [&] {
    return tree<std::string>({"x", "y"}, children, chosen, [](const std::string& name) { return text(name); })
        .autofocus();
  });
  for (const char* key : {"Down", "Right", "Right", "Down", "Right", "Right"}) ui.press(key);
  EXPECT_EQ(chosen.get(), "xba");
  EXPECT_EQ(ui.window().find(Role::tree_item).size(), 6);
  for (const char* key : {"Left", "Left", "Left"}) ui.press(key);
  EXPECT_EQ(chosen.get(), "x");
  ui.drag(12, 15, 12, 15);
  EXPECT_EQ(ui.window().find(Role::tree_item).size(), 2);
}

TEST(Lazy, HomeGoesToTheFirstRowWhenTheChosenOneIsPastTheEnd) {
  int asked = -1;
  Driver ui(200, 200, [&] {
    return lazy_list(10, [](int index) { return numbered(index); })
        .selected(15)
        .on_select([&](int row) { asked = row; })
        .autofocus();
  });
  ui.press("Home");
  EXPECT_EQ(asked, 0);
}

TEST(Lazy, ATablesColumnsSortAndResize) {
  std::vector<int> sorted;
  Driver ui(400, 300, [&] {
    return table({table_column("A").cell_width(100), table_column("B").cell_width(100)}, 1000,
                 [](int index) { return item(text("a"), numbered(index)); })
        .on_sort([&](int column) { sorted.push_back(column); });
  });
  EXPECT_EQ(ui.find(Role::cell, "Row 1").x, 112);
  ui.drag(98, 18, 148, 18);
  EXPECT_EQ(ui.find(Role::cell, "Row 1").x, 162);
  ui.press("Left");
  EXPECT_EQ(ui.find(Role::cell, "Row 1").x, 152);
  ui.scroll(ui.find(Role::table), 3);
  EXPECT_EQ(ui.find("B").y, 0);
  ui.click(ui.find("B"));
  EXPECT_THAT(sorted, ElementsAre(1));
  EXPECT_FALSE(ui.find(Role::cell, "Row 2").visible);
}

}  // namespace
}  // namespace gesso::test
