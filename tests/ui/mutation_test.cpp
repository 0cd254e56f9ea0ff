#include "ui/model.h"
#include "ui/support.h"

namespace gesso::test {
namespace {

void expect_same_tree(const engine::Node& node, const Model& model, uint32_t id) {
  const Model::Node& wanted = model.nodes.at(id);
  ASSERT_EQ(node.widget, wanted.widget);
  ASSERT_TRUE(id > Model::kFirstAnonymous ? node.id > GESSO_LAST_HOST_NODE : node.id == id);
  ASSERT_EQ(node.text(), wanted.text);
  for (const auto& [name, value] : wanted.props) ASSERT_TRUE(node.settings.has(name));
  ASSERT_EQ(node.children.size(), wanted.children.size());
  for (size_t i = 0; i < wanted.children.size(); ++i) {
    ASSERT_EQ(node.children[i]->parent, &node);
    expect_same_tree(*node.children[i], model, wanted.children[i]);
  }
}

void expect_same_layout(engine::Node& node, engine::Node& fresh) {
  ASSERT_EQ(node.takes_room(), fresh.takes_room());
  if (!node.takes_room() || node.size() == engine::Point{}) {
    ASSERT_TRUE(!node.takes_room() || fresh.size() == engine::Point{});
    return;
  }
  ASSERT_EQ(node.window_box(), fresh.window_box()) << engine::rule_of(node.widget).name;
  for (size_t i = 0; i < node.children.size(); ++i) expect_same_layout(*node.children[i], *fresh.children[i]);
}

/// A few mutations. A batch is mostly kept valid, so that trees grow.
bool change_at_random(Random& random, Model& model, RawWindow& window, bool has_state) {
  Model next = model;
  Mutations batch;
  bool is_valid = true;
  for (int count = 1 + random.below(4); count > 0; --count)
    is_valid &= add_step(random, next, batch, has_state, [&] { return random.below(12) == 0; });
  const std::string refusal = window.apply(batch);
  EXPECT_EQ(refusal.empty(), is_valid) << refusal;
  if (is_valid) model = next;
  return is_valid;
}

TEST(Mutations, AgreeWithAModelAndWithLayoutFromScratch) {
  int refused = 0;
  for_seeds(seeds(25), [&](Random& random) {
    Model model;
    RawWindow window(200, 160);
    for (int batch = 0; batch < 60 && !testing::Test::HasFailure(); ++batch) {
      SCOPED_TRACE(batch);
      refused += change_at_random(random, model, window, false) ? 0 : 1;
      engine::Tree& tree = tree_of(window.ui);
      ASSERT_EQ(tree.node_count(), model.nodes.size());
      ASSERT_NO_FATAL_FAILURE(expect_same_tree(tree.root(), model, 1));
      RawWindow fresh(200, 160);
      Mutations all;
      model.build(all);
      ASSERT_EQ(fresh.apply(all), "");
      expect_same_layout(tree.root(), tree_of(fresh.ui).root());
      if (!model.moves()) expect_same_pixels(window.ui.picture(), fresh.ui.picture(), "layout");
    }
  });
  EXPECT_GT(refused, 25);
}

TEST(Mutations, AnyTreeTakesAnyInput) {
  constexpr std::array kKeys{"Tab",         "Shift+Tab", "Return",    "Space",  "Escape", "Left",
                             "Shift+Right", "Up",        "Down",      "End",    "Home",   "PageDown",
                             "Backspace",   "Delete",    "Ctrl+A",    "Ctrl+X", "Ctrl+V", "Ctrl+Z",
                             "F10",         "Shift+F10", "Ctrl+Left", "T"};
  for_seeds(seeds(25), [&](Random& random) {
    Model model;
    RawWindow window(200, 160);
    Driver& ui = window.ui;
    for (int step = 0; step < 400 && !testing::Test::HasFailure(); ++step) {
      const Point at = random.point(-5, 170);
      switch (step < 30 ? 0 : random.below(8)) {
        case 0: change_at_random(random, model, window, true); break;
        case 1: ui.feed(WheelEvent{1, at.x, at.y, random.real(-1, 1), random.real(-2, 2)}); break;
        case 2:
          random.coin() ? ui.type("é b") : ui.feed(CompositionEvent{1, random.coin() ? "한" : "", random.below(3) - 1});
          break;
        case 3:
        case 4: ui.press(kKeys.at(random.below(kKeys.size()))); break;
        default:
          ui.feed(PointerEvent{1, PointerAction(random.below(5)), at.x, at.y,
                               random.below(4) == 0 ? PointerButton::secondary : PointerButton::primary,
                               random.below(4)});
      }
      for (const NodeInfo& info : ui.window().find(Role::none))
        ASSERT_TRUE(std::isfinite(info.x + info.y + info.width + info.height));
      ASSERT_EQ(tree_of(ui).root().children.size(), model.nodes.at(1).children.size());
    }
  });
}

TEST(Mutations, AMistakeRefusesTheWholeBatchAndNamesIt) {
  RawWindow window;
  ASSERT_EQ(window.apply(Mutations()
                             .create(2, Widget::column)
                             .insert(2, 1, 0)
                             .create(3, Widget::text)
                             .insert(3, 2, 0)
                             .set_text(3, "old")),
            "");
  const auto after_a_change = [] { return Mutations().set_text(3, "new"); };
  for (const auto& [batch, words] : std::vector<std::pair<Mutations, std::string>>{
           {after_a_change().remove(9), "record 1 (Remove), field node: there is no node 9"},
           {after_a_change().move(2, 3, 0), "node 2 would be inside itself"},
           {after_a_change().move(3, 2, 1), "field index: 1 is past the 0 children"},
           {after_a_change().create(3, Widget::row), "there is a node 3 already"},
           {after_a_change().set(2, Prop::gap, Value::of_text("8")), "field gap: it takes a number, not text"},
           {after_a_change().set(2, Prop::checked, Value::of_flag(true)), "a column has no such property"},
           {after_a_change().set(3, Prop::font, Value::of_resource(Image::flat(1, 1, 0).texture())),
            "of kind texture, not font"},
           {after_a_change().describe(2, {{Element{.widget = Widget::row, .child_count = 1}}}),
            "more children than there are"}}) {
    EXPECT_THAT(window.apply(batch), HasSubstr(words));
    EXPECT_TRUE(window.ui.has("old"));
  }
}

TEST(Mutations, AValueOutOfRangeIsNamedAndTheRestApplies) {
  const auto with_text = [] { return Mutations().create(2, Widget::menu_item).insert(2, 1, 0).set_text(2, "new"); };
  for (const auto& [batch, words] : std::vector<std::pair<Mutations, std::string>>{
           {with_text().set(2, Modifier::width, Value::of_number(NAN)),
            "record 3 (SetModifier), field width: nan is not"},
           {with_text().set(2, Prop::shortcut, Value::of_text("Ctlr+S")), "is not like Ctrl+Shift+S"}}) {
    RawWindow window;
    std::string error;
    window.ui.app().on_error = [&](const ErrorEvent& event) { error = event.message; };
    EXPECT_EQ(window.apply(batch), "");
    EXPECT_THAT(error, HasSubstr(words));
    EXPECT_TRUE(window.ui.has("new"));
  }
}

TEST(Mutations, ATreeIsNoDeeperThanTheLimit) {
  RawWindow window;
  Mutations chain;
  for (uint32_t id = 2; id <= GESSO_MAX_TREE_DEPTH; ++id)
    chain.create(id, Widget::box).insert(id, id - 1, 0).set(id, Modifier::alpha, Value::of_number(0.99));
  ASSERT_EQ(window.apply(chain), "");
  EXPECT_THAT(window.apply(Mutations().create(999, Widget::box).insert(999, GESSO_MAX_TREE_DEPTH, 0)),
              HasSubstr("past the limit of 250"));
  EXPECT_THAT(window.apply(Mutations().create(999, Widget::box).insert(999, 1, 0).move(2, 999, 0)),
              HasSubstr("past the limit of 250"));
  EXPECT_EQ(window.apply(Mutations().remove(100).create(999, Widget::box).insert(999, 1, 0).move(2, 999, 0)), "");
}

TEST(Mutations, AnUnhandledRefusalEndsTheApplicationWithItsCause) {
  EXPECT_THAT([] { Driver(100, 100, [] { return box().width(-1); }); },
              IsRefused(Status::invalid_argument, "field width: -1 is not"));
}

TEST(Mutations, InvalidBytesBecomeReplacementCharacters) {
  RawWindow window;
  window.apply(Mutations().create(2, Widget::text).insert(2, 1, 0).set_text(2, "a\xFFz"));
  EXPECT_EQ(window.ui.window().text_of(2), "a\uFFFDz");
}

TEST(Mutations, ALabelRepaintsOnlyItself) {
  const State<std::string> label("one");
  Driver ui(800, 600, [&] {
    ColumnView all;
    for (int i = 0; i < 500; ++i) all.add(i == 7 ? View(component([&] { return text(label.get()); })) : text("Row"));
    return scroll_area(all);
  });
  label.set("two");
  ui.settle();
  // The label is from 140 to 160. With a pixel around it, that touches three rows of cells.
  EXPECT_THAT(ui.picture().damage(), ElementsAre(testing::FieldsAre(0, 128, 64, 48)));
}

}  // namespace
}  // namespace gesso::test
