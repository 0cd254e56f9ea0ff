#include "desktop/commands.h"

#include "desktop/session.h"
#include "scene/records.h"

namespace gesso::engine {
namespace {

constexpr size_t kLongestTitle = 4096;
constexpr uint32_t kNone = 0;

class Decoder {
 public:
  Decoder(const Message& batch, std::set<uint32_t> open, std::set<uint32_t> unopened)
      : batch_(batch), open_(std::move(open)), unopened_(std::move(unopened)) {}

  void operator()(const wire::OpenWindow& record) {
    const uint32_t window = record.window;
    if (window == 0 || !open_.insert(window).second)
      refuse(Status::invalid_argument, "window", "number {} is taken", window);
    unopened_.erase(window);
    check_limit(open_.size(), GESSO_MAX_WINDOWS, "window", "open windows");
    const auto options = opening_[window] = std::make_shared<WindowOptions>(
        title(record.title), +record.width, +record.height, record.resizable != 0, record.vsync != 0, record.backend);
    commands.emplace_back(kNone, [=](Session& session) { session.open(window, *options); });
  }

  void operator()(wire::CloseWindow record) {
    if (open_.erase(record.window) + unopened_.erase(record.window) == 0) return;
    commands.emplace_back(kNone, [=](Session& session) { session.close(record.window); });
  }

  void operator()(wire::SetTitle record) {
    add(known(record.window), &Windowing::set_title, +record.window, title(record.title));
  }
  void operator()(wire::SetCursor record) {
    add(known(record.window), &Windowing::set_cursor, +record.window, record.cursor);
  }
  void operator()(wire::SetClipboard record) { add(kNone, &Windowing::set_clipboard, text(record.text, "text")); }

  void operator()(wire::ResizeWindow record) {
    commands.emplace_back(known(record.window), [=](Session& session) {
      check_window_size(record.width, record.height);
      session.system().resize(record.window, record.width, record.height);
    });
  }

  /// Its mutations are checked as it runs, against the tree as it then is.
  void operator()(wire::UpdateTree record) {
    if (const auto found = opening_.find(known(record.window)); found != opening_.end())
      found->second->has_widgets = true;
    check_limit(carried_bytes_ += record.mutations.length, GESSO_MAX_BATCH_BYTES, "mutations", "bytes of mutations");
    commands.emplace_back(+record.window, [window = record.window, mutations = batch_.bytes_of(record.mutations)](
                                              Session& session) { session.update_tree(window, mutations); });
  }

  void operator()(wire::SetName record) {
    commands.emplace_back(kNone, [name = title(record.name)](Session& session) { session.set_name(name); });
  }

  void operator()(wire::SetZoom record) {
    commands.emplace_back(kNone, [=](Session& session) { session.zoom().set_level(record.level); });
  }

  void operator()(const wire::ChooseFile& record) {
    add(known(record.window), &Windowing::choose_file,
        FileRequest{record.window, record.request, record.mode, text(record.location, "location"),
                    text(record.extensions, "extensions")});
  }

  std::vector<SessionCommand> commands;

 private:
  template <class Method, class... Values>
  void add(uint32_t window, Method method, const Values&... values) {
    commands.emplace_back(window, [=](Session& session) { (session.system().*method)(values...); });
  }

  uint32_t known(uint32_t window) const {
    if (!open_.contains(window) && !unopened_.contains(window))
      refuse(Status::invalid_argument, "window", "number {} is not open", window);
    return window;
  }

  /// Many records may name one string.
  std::string text(wire::String string, const char* field) {
    check_limit(carried_bytes_ += string.length, GESSO_MAX_BATCH_BYTES, field, "bytes of text");
    return batch_.string(string);
  }

  /// A long one is cut short, as the system would show it.
  std::string title(wire::String string) {
    string.length = std::min<size_t>(string.length, kLongestTitle);
    return text(string, "title");
  }

  const Message& batch_;
  std::set<uint32_t> open_;
  std::set<uint32_t> unopened_;
  std::map<uint32_t, std::shared_ptr<WindowOptions>> opening_;
  uint64_t carried_bytes_ = 0;
};

}  // namespace

void check_window_size(double width, double height) {
  for (const auto& [side, field] : {std::pair(width, "width"), {height, "height"}}) {
    if (!(side >= 1 && side <= GESSO_MAX_TARGET_SIDE))
      refuse(Status::invalid_argument, field, "{} is not from 1 to {}", side, GESSO_MAX_TARGET_SIDE);
  }
}

std::vector<SessionCommand> decode_commands(std::span<const std::byte> batch, std::set<uint32_t> open,
                                            std::set<uint32_t> unopened) {
  check_batch_size(batch.size());
  const Message message(batch);
  Decoder decoder(message, std::move(open), std::move(unopened));
  each_record(message, [&](size_t offset, gesso_record_header header, RecordOrigin origin) {
    const size_t earlier = decoder.commands.size();
    visit_command(message, offset, header, decoder);
    if (decoder.commands.size() > earlier) decoder.commands.back().origin = origin;
  });
  return std::move(decoder.commands);
}

}  // namespace gesso::engine
