#include "ui/editor.h"
#include "ui/scroller.h"
#include "ui/support.h"

namespace gesso::test {
namespace {

class Field : public testing::Test {
 protected:
  void press(std::initializer_list<const char*> keys) {
    for (const char* key : keys) ui.press(key);
  }

  std::pair<int, int> selection() { return {+ui.find("field").anchor, +ui.find("field").caret}; }

  void show(const std::string& start, TextFieldView view = text_field()) {
    shape = std::move(view);
    value.set(start);
    version.set(version.get() + 1);
    ui.settle();
  }

  State<std::string> value;
  State<int> version;
  TextFieldView shape;
  Driver ui{300, 200, [this] {
              return column(TextFieldView(shape)
                                .text(value.get())
                                .on_text(value.setter())
                                .label("field")
                                .autofocus()
                                .key(version.get()),
                            button("Next"));
            }};
};

TEST_F(Field, MovesAndErasesByGrapheme) {
  show("ae\u0301\U0001F469\u200D\U0001F4BB");
  press({"Left"});
  EXPECT_EQ(selection(), std::pair(3, 3));
  press({"Backspace"});
  EXPECT_EQ(value.get(), "a\U0001F469\u200D\U0001F4BB");
  press({"Delete", "Delete"});
  EXPECT_EQ(value.get(), "a");
}

TEST_F(Field, MovesAndSelectsByWord) {
  show("It's one, two");
  press({"Ctrl+Left", "Ctrl+Shift+Left"});
  EXPECT_EQ(selection(), std::pair(10, 5));
  press({"Left", "Ctrl+Backspace", "Ctrl+Right"});
  EXPECT_EQ(value.get(), "one, two");
  EXPECT_EQ(selection(), std::pair(3, 3));
}

TEST_F(Field, ArrowsFollowTheTextsDirection) {
  show("אבג");
  press({"Right"});
  EXPECT_EQ(selection(), std::pair(2, 2));
}

TEST_F(Field, SelectsWithTheMouse) {
  show("one two three");
  const double two = 11 + measure({.text = "one "}).width;
  ui.drag(two + 1, 17, 290, 17);
  EXPECT_EQ(selection(), std::pair(4, 13));
  ui.feed(PointerEvent{1, PointerAction::press, two + 9, 17, PointerButton::primary, 2});
  EXPECT_EQ(selection(), std::pair(4, 7));
  ui.feed(PointerEvent{1, PointerAction::move, 13, 17});
  EXPECT_EQ(selection(), std::pair(7, 0));
}

TEST_F(Field, CutsPastesAndKeepsToOneLine) {
  show("one two");
  press({"Ctrl+Shift+Left", "Ctrl+X", "Home", "Ctrl+V"});
  EXPECT_EQ(value.get(), "twoone ");
  ui.app().set_clipboard("a\r\nb\n");
  press({"Ctrl+A"});
  ui.click(ui.find("field"), PointerButton::secondary);
  ui.click(ui.find("Paste"));
  EXPECT_EQ(value.get(), "a b");
}

TEST_F(Field, UndoesAWordAtATime) {
  for (const char* letter : {"a", "b", " ", "c", "d"}) ui.type(letter);
  press({"Backspace", "Ctrl+Z", "Ctrl+Z"});
  EXPECT_EQ(value.get(), "ab ");
  press({"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"});
  EXPECT_EQ(value.get(), "ab cd");
}

TEST_F(Field, UndoDoesNotReachBackPastATextThatTheHostSet) {
  show("old", text_field());
  press({"Ctrl+A", "Delete"});
  value.set("new");
  ui.settle();
  press({"Ctrl+Z"});
  EXPECT_EQ(value.get(), "new");
}

TEST_F(Field, APasswordIsNeitherShownNorCopied) {
  show("secret", text_field().password());
  const Image first = Image::of(ui.picture());
  press({"Ctrl+A", "Ctrl+C", "Ctrl+X"});
  EXPECT_EQ(ui.app().clipboard(), "");
  show("éWWi.i", text_field().password());
  EXPECT_TRUE(Image::of(ui.picture()) == first);
}

TEST_F(Field, GoesUpAndDownAcrossShortLines) {
  show("xxxxxx\nx\nxxxxxx", text_field().multiline());
  press({"End", "Down", "Down"});
  EXPECT_EQ(selection(), std::pair(15, 15));
  press({"Up", "Return", "Ctrl+Home", "Shift+Down"});
  EXPECT_EQ(value.get(), "xxxxxx\nx\n\nxxxxxx");
  EXPECT_EQ(selection(), std::pair(0, 7));
}

TEST_F(Field, KeepsTheCaretInViewInALongText) {
  std::string lines;
  for (int i = 0; i < 20'000; ++i)
    lines += i % 7 == 0 ? "a line that is long enough to wrap more than once in this field\n" : "short\n";
  for (const View& kind : {View(text_field().multiline()), View(text_field())}) {
    show(kind.parts.element.props.empty() ? std::string(70'000, 'x') : lines, TextFieldView().merge(kind));
    for (const char* key : {"Ctrl+End", "PageUp", "Ctrl+Home", "PageDown", "Down", "End"}) {
      ui.press(key);
      const engine::Node& field = *tree_of(ui).focus.node();
      EXPECT_TRUE(field.bounds().contains(tree_of(ui).focus.editor()->caret_box())) << key;
    }
  }
}

TEST_F(Field, EditsAcrossPiecesAsAPlainStringDoes) {
  Random random(5);
  std::string expected;
  while (expected.size() < 6000) expected += std::string(random.below(90), 'x') + "\n";
  show(expected, text_field().multiline());
  for (int step = 0; step < 150; ++step) {
    const size_t start = random.below(int(expected.size()) + 1);
    const size_t count = random.coin() ? 0 : std::min<size_t>(random.below(1500), expected.size() - start);
    tree_of(ui).focus.editor()->select(start + count, {start});
    std::string more = "\n";
    while (random.below(12) != 0) more += std::string(random.below(60), 'y') + "\n";
    ui.type(more);
    expected.replace(start, count, more);
    press({"Left", "Left", "Right", "Backspace"});
    if (start + more.size() > 1) expected.erase(start + more.size() - 2, 1);
    ASSERT_EQ(value.get(), expected) << step;
  }
}

TEST_F(Field, BackspaceInACompositionLeavesTheTextAlone) {
  show("abc");
  const auto caret = [&] { return tree_of(ui).focus.editor()->caret_box().left; };
  ui.feed(CompositionEvent{1, "nihao", 5});
  EXPECT_NEAR(caret(), 11 + measure({.text = "abcnihao"}).width, 0.01);
  ui.press("Backspace");
  ui.feed(CompositionEvent{1, "niha", 4});
  EXPECT_NEAR(caret(), 11 + measure({.text = "abcniha"}).width, 0.01);
  EXPECT_EQ(value.get(), "abc");
  EXPECT_EQ(ui.text(ui.find("field")), "abc");
  ui.type("你好");
  ui.feed(CompositionEvent{1, "", 0});
  EXPECT_EQ(value.get(), "abc你好");
}

TEST_F(Field, WhatIsBeingComposedIsKeptWhenTheFocusGoes) {
  ui.feed(CompositionEvent{1, "한", 1});
  ui.click(ui.find("Next"));
  EXPECT_EQ(value.get(), "한");
}

TEST(Editing, TheHostMayAmendOrRefuseAnEdit) {
  const State<std::string> value("AC");
  std::string submitted;
  Driver ui(300, 100, [&] {
    return text_field(value)
        .autofocus()
        .on_submit([&](const std::string& all) { submitted = all; })
        .on_text([&](std::string all) {
          std::ranges::replace(all, 'b', 'B');
          if (!all.contains('!')) value.set(all);
        });
  });
  ui.press("Left");
  for (const char* letter : {"b", "!", "b"}) ui.type(letter);
  ui.press("Return");
  EXPECT_EQ(submitted, "ABBC");
}

TEST(Editing, ALogFollowsItsEndUntilTheUserScrollsAway) {
  const Ref log;
  Driver ui(300, 100, [&] { return text_field().multiline().read_only().ref(log); });
  const auto append = [&](int lines) {
    for (int i = 0; i < lines; ++i) log.append_text("line\n");
    ui.settle();
    return tree_of(ui).find(log.node())->scroller()->is_at_end();
  };
  EXPECT_TRUE(append(5000));
  EXPECT_TRUE(append(300));
  ui.scroll(ui.find(Role::text_field), -1);
  const Image reading = Image::of(ui.picture());
  EXPECT_FALSE(append(1));
  EXPECT_TRUE(Image::of(ui.picture()) == reading);
}

TEST(Editing, TextWithSpansCanBeSelectedButNotChanged) {
  Driver ui(300, 100, [] { return text("one ", span("two").italic()).selectable(); });
  ui.click(ui.find("one two"), PointerButton::primary, 3);
  for (const char* key : {"Ctrl+C", "Backspace"}) ui.press(key);
  ui.type("x");
  EXPECT_EQ(ui.app().clipboard(), "one two");
  EXPECT_TRUE(ui.has("one two"));
}

}  // namespace
}  // namespace gesso::test
