#include <thread>

#include "ui/support.h"

namespace gesso::test {
namespace {

std::map<std::string, int> builds;

View counter(const std::string& name) {
  ++builds[name];
  const State<int> count = state(0);
  return button(name + std::to_string(count.get()), [=] { count.set(count.get() + 1); });
}

TEST(Runtime, AChangeBuildsOnlyWhatReadItAndStateGoesWithKeys) {
  builds.clear();
  const State<std::vector<std::string>> names({"a", "b"});
  Driver ui(300, 200, [&] {
    ++builds["root"];
    return column(names.get() | std::views::transform([](const std::string& name) {
                    return row(component(counter, name), text_field().label(name)).key(name);
                  }));
  });
  ui.click(ui.find("b0"));
  ui.click(ui.find("b"));
  ui.type("typed");
  names.set({"c", "b", "a"});
  ui.settle();
  EXPECT_EQ(builds, (std::map<std::string, int>{{"root", 2}, {"a", 1}, {"b", 2}, {"c", 1}}));
  EXPECT_TRUE(ui.find("b1").y < ui.find("a0").y && ui.find("b").focused);
  EXPECT_EQ(ui.text(ui.find("b")), "typed");
  names.set({});
  ui.settle();
  names.set({"b"});
  ui.settle();
  EXPECT_TRUE(ui.has("b0"));
  EXPECT_EQ(tree_of(ui).node_count(), 6);
}

TEST(Runtime, WorkersMaySetStatesAndPostEvenAfterTheWindowIsGone) {
  const State<int> total;
  std::function<void(std::function<void()>)> post;
  int posted = 0;
  {
    Driver ui(300, 200, [&] { return post = UiWindow::current().poster(), text(std::to_string(total.get())); });
    const auto work = [&, to_ui = post] {
      for (int i = 0; i < 500; ++i) {
        total.update([](int old) { return old + 1; });
        to_ui([&] { ++posted; });
      }
    };
    const std::jthread first(work);
    const std::jthread second(work);
    while (posted < 1000) ui.settle();
    EXPECT_TRUE(ui.has("1000"));
  }
  total.set(0);
  post([&] { posted = 0; });
  EXPECT_EQ(posted, 1000);
}

View label_of(const std::string& name) { return text(name); }

TEST(Runtime, TheIdsOfARefusedBatchAreNotGivenOutAgain) {
  const State<int> page;
  const Ref field;
  int errors = 0;
  Driver ui(300, 200, [&](App& app) -> Window& {
    app.on_error = [&](const ErrorEvent&) { ++errors; };
    const auto content = [&]() -> View {
      if (page.get() == 0) return column(component(label_of, std::string("first")));
      const Ref twice;
      return page.get() == 1 ? column(box().ref(twice), box().ref(twice))
                             : column(text_field().label("last").ref(field));
    };
    return show(app.open_window(), content).window();
  });
  for (const int next : {1, 2}) {
    page.set(next);
    ui.settle();
  }
  EXPECT_TRUE(ui.has("last"));
  EXPECT_EQ(errors, 1);
}

TEST(Runtime, ABadValueAndAnExceptionInOneUpdateAreBothReported) {
  const State<bool> is_bad;
  int errors = 0;
  Driver ui(300, 200, [&](App& app) -> Window& {
    app.on_error = [&](const ErrorEvent&) { ++errors; };
    const auto child = [&] { return is_bad.get() ? throw std::runtime_error("broken") : text("fine"); };
    return show(app.open_window(), [&, child] { return column(component(child)).gap(is_bad.get() ? -1 : 0); }).window();
  });
  is_bad.set(true);
  ui.settle();
  EXPECT_EQ(errors, 2);
}

TEST(Runtime, AStateThatATaskSetsIsSeenInTheSameUpdate) {
  const State<int> value;
  std::function<void(std::function<void()>)> post;
  int seen = 0;
  Driver ui(99, 99, [&] {
    post = UiWindow::current().poster();
    return text(std::to_string(seen = value.get()));
  });
  post([&] { value.set(7); });
  ui.app().feed(FocusEvent{1, true});
  EXPECT_EQ(seen, 7);
}

TEST(Runtime, AComponentThatThrowsKeepsWhatItShowedAndABadValueIsLeftOut) {
  const State<int> step;
  std::vector<std::string> errors;
  Driver ui(300, 200, [&](App& app) -> Window& {
    app.on_error = [&](const ErrorEvent& error) { errors.push_back(error.message); };
    return show(app.open_window(),
                [&]() -> View {
                  if (step.get() == 1) throw std::runtime_error("broken");
                  return column(component(counter, std::to_string(step.get())).key(std::to_string(step.get())))
                      .gap(step.get() == 2 ? -1 : 0);
                })
        .window();
  });
  for (const auto& [next, shown] : {std::pair(1, "00"), {2, "20"}, {3, "30"}}) {
    step.set(next);
    ui.settle();
    EXPECT_TRUE(ui.has(shown));
  }
  EXPECT_THAT(errors, ElementsAre("broken", HasSubstr("field gap")));
}

TEST(Runtime, ARefMayMoveToAViewOfAnotherKindOrKey) {
  const State<int> step;
  const Ref ref;
  Driver ui(300, 200, [&]() -> View {
    if (step.get() == 0) return text("Shown").ref(ref);
    return text_field().key(std::to_string(step.get())).ref(ref);
  });
  step.set(1);
  ui.settle();
  ref.append_text("typed");
  ui.settle();
  EXPECT_EQ(ref.text(), "typed");
  step.set(2);
  ui.settle();
  EXPECT_EQ(ref.text(), "");
  EXPECT_EQ(tree_of(ui).node_count(), 2);
}

TEST(Runtime, WhatATaskHoldsMayPostAsItIsDestroyed) {
  std::function<void(std::function<void()>)> post;
  Driver ui(300, 200, [&] { return post = UiWindow::current().poster(), text(""); });
  bool has_run = false;
  post([held = std::shared_ptr<void>(nullptr, [&](void*) { post([&] { has_run = true; }); })] {});
  ui.settle();
  EXPECT_TRUE(has_run);
}

TEST(Runtime, AHandlerMayCloseItsWindow) {
  Driver ui(300, 200, [] { return button("Quit", [] { UiWindow::current().window().close(); }); });
  ui.click(ui.find("Quit"));
  EXPECT_FALSE(ui.window().is_open());
}

}  // namespace
}  // namespace gesso::test
