// The host changes the tree while the user is in the middle of something.

#include "ui/support.h"

namespace gesso::test {
namespace {

using enum PointerAction;

void point(Driver& ui, PointerAction action, double x, double y) {
  ui.feed(PointerEvent{1, action, x, y, action == move ? PointerButton::none : PointerButton::primary, 1});
}

class Appending : public testing::Test {
 protected:
  void append(const std::string& text) {
    field.append_text(text);
    ui.settle();
  }

  Ref field;
  Driver ui{200, 50, [this] { return text_field().label("field").autofocus().ref(field); }};
};

TEST_F(Appending, IsNotUndone) {
  ui.type("a");
  append("é");
  ui.type("b");
  ui.press("Ctrl+Z");
  EXPECT_EQ(field.text(), "aé");
}

TEST_F(Appending, LeavesASelectionAsItIs) {
  ui.type("abc");
  ui.press("Ctrl+A");
  append("XYZ");
  ui.type("q");
  EXPECT_EQ(field.text(), "qXYZ");
}

TEST_F(Appending, LetsACompositionGoOn) {
  ui.feed(CompositionEvent{1, "한", 1});
  append("x");
  ui.feed(FocusEvent{1, false});
  EXPECT_EQ(field.text(), "한x");
}

TEST_F(Appending, LetsADragGoOn) {
  ui.type("abcdefgh");
  point(ui, press, 2, 20);
  append("x");
  point(ui, move, 190, 20);
  EXPECT_EQ(std::pair(+ui.find("field").anchor, +ui.find("field").caret), std::pair(0, 9));
}

TEST(Interruptions, AppendingToSelectableTextLeavesItsSelection) {
  const Ref log;
  Driver ui(200, 50, [&] { return text("").selectable().autofocus().ref(log); });
  for (const char* keys : {"Ctrl+A", "Ctrl+C"}) {
    log.append_text("line");
    ui.settle();
    ui.press(keys);
  }
  EXPECT_EQ(ui.app().clipboard(), "line");
}

TEST(Interruptions, ACompositionDoesNotBringBackTextThatTheHostReplaced) {
  const State<std::string> value("abc");
  const State<bool> is_busy;
  Driver ui(200, 50, [&] { return text_field(value).read_only(is_busy.get()).autofocus(); });
  ui.feed(CompositionEvent{1, "한", 1});
  value.set("");
  is_busy.set(true);
  ui.settle();
  EXPECT_EQ(value.get(), "");
}

TEST(Interruptions, APasswordIsNotSpokenAsItArrivesNorUndoneIntoView) {
  const State<std::string> value;
  const State<bool> hides;
  Driver ui(200, 50, [&] { return text_field(value).password(hides.get()).autofocus(); });
  engine::Tree& tree = tree_of(ui);
  tree.semantics.watch(*tree.focus.node());
  hides.set(true);
  value.set("key");
  ui.settle();
  EXPECT_THAT(tree.semantics.take().at(0).edits, ElementsAre(testing::FieldsAre(0, "", "***")));
  for (const char* keys : {"Ctrl+A", "Delete"}) ui.press(keys);
  hides.set(false);
  ui.settle();
  ui.press("Ctrl+Z");
  EXPECT_EQ(value.get(), "");
}

TEST(Interruptions, TheEditMenuClosesWhenItsFieldLosesTheFocusOrGoes) {
  const Ref other;
  const State<bool> is_there(true);
  Driver ui(300, 300, [&] {
    return column(text_field().label("other").ref(other), is_there.get() ? View(text_field().label("field")) : View());
  });
  for (const bool goes : {false, true}) {
    ui.click(ui.find("field"), PointerButton::secondary);
    ASSERT_TRUE(ui.has("Paste"));
    goes ? is_there.set(false) : other.focus();
    ui.settle();
    EXPECT_FALSE(ui.has("Paste")) << goes;
  }
}

class Dialogs : public testing::Test {
 protected:
  void show(int number) {
    shown.set(number);
    ui.settle();
  }

  State<int> shown;
  Ref field;
  int clicks = 0;
  Driver ui{600, 400, [this] {
              const auto closing = [] {};
              return column(
                  button("Ask", [this] { ++clicks; }).autofocus(), text_field().label("field").ref(field),
                  shown.get() == 0
                      ? View()
                      : View(dialog("Sure?", closing, button("No"), button("Yes").autofocus()).key(shown.get())));
            }};
};

TEST_F(Dialogs, GiveWayToTheFocusThatTheHostAsksFor) {
  show(1);
  field.focus();
  show(0);
  EXPECT_TRUE(ui.find("field").focused);
}

TEST_F(Dialogs, PassOnTheFocusToGoBackTo) {
  show(1);
  show(2);
  EXPECT_TRUE(ui.find("Yes").focused);
  show(0);
  EXPECT_TRUE(ui.find("Ask").focused);
}

TEST_F(Dialogs, EndAPressBehindThem) {
  const NodeInfo ask = ui.find("Ask");
  point(ui, press, ask.x + 5, ask.y + 5);
  show(1);
  point(ui, release, ask.x + 5, ask.y + 5);
  EXPECT_EQ(clicks, 0);
}

TEST(Interruptions, AColumnThatIsDisabledWhileItIsResizedLetsGo) {
  const State<bool> is_busy;
  Driver ui(400, 300, [&] {
    return table({table_column("A").cell_width(100), table_column("B")}, 1,
                 [](int /*index*/) { return item(text("a"), text("b")); })
        .on_sort([](int /*column*/) {})
        .disabled(is_busy.get());
  });
  const double before = ui.find("B").x;
  point(ui, press, 98, 18);
  is_busy.set(true);
  ui.settle();
  point(ui, release, 98, 18);
  is_busy.set(false);
  ui.settle();
  point(ui, move, 60, 18);
  EXPECT_EQ(ui.find("B").x, before);
}

TEST(Interruptions, ATooltipThatShowsTakesItsNewText) {
  const auto shown = [](const std::string& first, const std::string& last) {
    const State<std::string> hint(first);
    Driver ui(300, 200, [&] { return column(block("a", 40, 40).tooltip(hint.get())); });
    ui.hover(ui.find("a"));
    ui.settle();
    hint.set(last);
    ui.settle();
    return Image::of(ui.picture());
  };
  EXPECT_TRUE(shown("Pause for now", "Resume") == shown("Resume", "Resume"));
}

}  // namespace
}  // namespace gesso::test
