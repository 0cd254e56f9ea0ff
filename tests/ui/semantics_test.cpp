#include "ui/support.h"

namespace gesso::test {
namespace {

TEST(ScreenReaders, TheUpdateForALetterDoesNotDependOnTheListBesideIt) {
  for (const int rows : {10, 100'000}) {
    const State<std::string> value("ab");
    Driver ui(400, 300, [&] {
      return column(text_field(value).autofocus(), lazy_list(rows, [](int /*index*/) { return text("Row"); }));
    });
    engine::Tree& tree = tree_of(ui);
    for (const NodeInfo& info : ui.window().find(Role::none)) tree.semantics.watch(*tree.find(info.node));
    ui.press("Shift+Left");
    tree.semantics.take();
    ui.type("é");
    const std::vector<engine::SemanticsUpdate> updates = tree.semantics.take();
    ASSERT_EQ(updates.size(), 1);
    EXPECT_THAT(updates[0].edits, ElementsAre(testing::FieldsAre(1, "b", "é")));
    EXPECT_EQ(
        std::tuple(updates[0].before.anchor, updates[0].before.caret, updates[0].after.anchor, updates[0].after.caret),
        std::tuple(2, 1, 2, 2));
    EXPECT_TRUE(updates[0].added.empty() && updates[0].removed.empty());
  }
}

TEST(ScreenReaders, UpdatesTurnTheOldChildrenIntoTheNew) {
  const State<std::vector<int>> keys;
  Driver ui(100, 100,
            [&] { return column(keys.get() | std::views::transform([](int key) { return text("x").key(key); })); });
  engine::Tree& tree = tree_of(ui);
  engine::Node& holder = *tree.root().children[0];
  tree.semantics.watch(holder);
  std::vector<uint64_t> mirror;
  for_seeds(100, [&](Random& random) {
    std::vector<int> next(random.below(8));
    for (int& key : next) key = random.below(8);
    keys.set(next);
    ui.settle();
    for (const engine::SemanticsUpdate& update : tree.semantics.take()) {
      for (const auto& child : update.removed) mirror.erase(mirror.begin() + child.index);
      for (const auto& child : update.added) mirror.insert(mirror.begin() + child.index, child.serial);
    }
    EXPECT_TRUE(std::ranges::equal(mirror, holder.children, {}, {}, &engine::Node::serial));
  });
}

}  // namespace
}  // namespace gesso::test
