// ATK's interfaces for text. Its offsets count characters.

#include "desktop/atk/objects.h"
#include "ui/editor.h"

namespace gesso::engine {
namespace {

/// A negative offset stands for the end.
size_t byte_at(const Node& node, int offset) {
  return bytes_of_characters(node.text_block()->text(), offset < 0 ? SIZE_MAX : offset);
}

int offset_at(const Node& node, size_t byte) {
  return static_cast<int>(character_count(std::string_view(node.text_block()->text()).substr(0, byte)));
}

Range range_of(const Node& node, int start, int end) {
  return {byte_at(node, std::max(start, 0)), std::max(byte_at(node, std::max(start, 0)), byte_at(node, end))};
}

/// Gives the offsets of a range, and a copy of its text.
char* give_text(const Node& node, Range range, int* start, int* end) {
  give(start, offset_at(node, range.start));
  give(end, offset_at(node, range.end));
  return CALL(g_strdup)(spoken_text(node, range).c_str());
}

/// Null unless it has been laid out.
TextBlock* placed_block(Node& node) {
  node.tree.layout();
  return node.layer() != nullptr && !node.needs_layout() ? node.text_block() : nullptr;
}

Point origin_of(Node& node) { return node.editor() != nullptr ? node.editor()->origin : corner_of(node.content_box()); }

char* string_at(AtkText* object, int offset, AtkTextGranularity granularity, int* start, int* end) {
  return read_node<char*>(object, nullptr, [&](Node& node) {
    TextBlock* block = placed_block(node);
    const std::string& text = node.text_block()->text();
    const size_t at = byte_at(node, offset);
    if (block == nullptr || (granularity > ATK_TEXT_GRANULARITY_WORD && granularity != ATK_TEXT_GRANULARITY_LINE)) {
      return give_text(node,
                       {at == 0 ? 0 : text.rfind('\n', at - 1) + 1,
                        text.find('\n', at) == std::string::npos ? text.size() : text.find('\n', at) + 1},
                       start, end);
    }
    Range range = block->range_at(at, granularity == ATK_TEXT_GRANULARITY_CHAR   ? TextUnit::grapheme
                                      : granularity == ATK_TEXT_GRANULARITY_WORD ? TextUnit::word
                                                                                 : TextUnit::line);
    // A line reaches to the start of the next.
    for (const char ending : {'\r', '\n'})
      range.end += granularity == ATK_TEXT_GRANULARITY_LINE && text[range.end] == ending ? 1 : 0;
    return give_text(node, range, start, end);
  });
}

gboolean select(AtkText* object, int anchor, int caret) {
  return request(object, [=](Node& node) {
    if (node.editor() == nullptr) return;
    node.editor()->finish_composing();
    node.editor()->select(byte_at(node, anchor), {byte_at(node, caret)});
  });
}

/// Selects a range, and then works on it.
void edit(AtkEditableText* object, int start, int end, const std::function<void(Editor&)>& change) {
  request(object, [=](Node& node) {
    node.editor()->finish_composing();
    node.editor()->select(range_of(node, start, end).start, {range_of(node, start, end).end});
    change(*node.editor());
  });
}

void replace(AtkEditableText* object, int start, int end, std::string_view with) {
  edit(object, start, end,
       [text = valid_utf8(std::string(with))](Editor& editor) { editor.edit(editor.selection(), text); });
}

template <EditCommand kCommand>
void run_on(AtkEditableText* object, int start, int end) {
  edit(object, start, end, [](Editor& editor) { editor.run(kCommand); });
}

Range selection_of(Node& node) { return node.editor() != nullptr ? node.editor()->selection() : Range{}; }

}  // namespace

void init_text(AtkTextIface* table) {
  table->get_character_count = [](AtkText* object) {
    return read_node(object, 0, [](Node& node) { return offset_at(node, SIZE_MAX); });
  };
  table->get_text = [](AtkText* object, int start, int end) {
    return read_node<char*>(object, nullptr,
                            [&](Node& node) { return give_text(node, range_of(node, start, end), nullptr, nullptr); });
  };
  table->get_character_at_offset = [](AtkText* object, int offset) {
    return read_node<gunichar>(object, 0, [&](Node& node) {
      return CALL(g_utf8_get_char)(
          spoken_text(node, range_of(node, offset, offset + (offset < INT_MAX ? 1 : 0))).c_str());
    });
  };
  table->get_string_at_offset = string_at;
  table->get_text_at_offset = [](AtkText* object, int offset, AtkTextBoundary boundary, int* start, int* end) {
    // Boundaries come in pairs, in the order of the granularities.
    return string_at(object, offset, static_cast<AtkTextGranularity>((boundary + 1) / 2), start, end);
  };
  table->get_caret_offset = [](AtkText* object) {
    return read_node(object, -1, [](Node& node) {
      return node.editor() != nullptr ? offset_at(node, node.editor()->caret().offset) : -1;
    });
  };
  table->set_caret_offset = [](AtkText* object, int offset) { return select(object, offset, offset); };
  table->get_n_selections = [](AtkText* object) {
    return read_node(object, 0, [](Node& node) { return selection_of(node).size() > 0; });
  };
  table->get_selection = [](AtkText* object, int /*index*/, int* start, int* end) {
    return read_node<char*>(object, nullptr,
                            [&](Node& node) { return give_text(node, selection_of(node), start, end); });
  };
  table->add_selection = select;
  table->set_selection = [](AtkText* object, int /*index*/, int start, int end) { return select(object, start, end); };
  table->remove_selection = [](AtkText* object, int /*index*/) {
    const int caret = read_node(object, 0, [](Node& node) { return offset_at(node, selection_of(node).end); });
    return select(object, caret, caret);
  };
  table->get_character_extents = [](AtkText* object, int offset, int* x, int* y, int* width, int* height,
                                    AtkCoordType space) {
    const auto find = [&](Node& node) {
      TextBlock* block = placed_block(node);
      if (block == nullptr) return AtkRectangle{};
      const Range letter = block->range_at(byte_at(node, offset), TextUnit::grapheme);
      const Box start = block->caret_box({letter.start});
      const Box end = block->caret_box({letter.end, true});
      return atk_rectangle(node, moved(end.top == start.top ? start.united(end) : start, origin_of(node)), space);
    };
    give_rectangle(read_node(object, AtkRectangle{}, find), x, y, width, height);
  };
  table->get_offset_at_point = [](AtkText* object, int x, int y, AtkCoordType space) {
    return read_node(object, -1, [&](Node& node) {
      TextBlock* block = placed_block(node);
      return block != nullptr ? offset_at(node, block->caret_at(node_point(node, x, y, space) - origin_of(node)).offset)
                              : -1;
    });
  };
}

void init_editable_text(AtkEditableTextIface* table) {
  table->set_text_contents = [](AtkEditableText* object, const char* text) { replace(object, 0, -1, text); };
  table->insert_text = [](AtkEditableText* object, const char* text, int size,
                          int* at) {  // NOLINT(readability-non-const-parameter)
    replace(object, *at, *at, std::string_view(text).substr(0, size));
  };
  table->delete_text = [](AtkEditableText* object, int start, int end) { replace(object, start, end, ""); };
  table->copy_text = run_on<EditCommand::copy>;
  table->cut_text = run_on<EditCommand::cut>;
  table->paste_text = [](AtkEditableText* object, int at) { run_on<EditCommand::paste>(object, at, at); };
}

}  // namespace gesso::engine
