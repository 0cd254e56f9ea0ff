#include "fuzz/target.h"
#include "gen/outputs.h"
#include "gen/scalars.h"
#include "scene/records.h"
#include "support/random.h"

namespace gesso::test {
namespace {

const gen::Schema& schema() {
  static const gen::Schema kSchema = gen::read_schema(GESSO_SOURCE_DIR);
  return kSchema;
}

class Changer {
 public:
  Changer(Bytes& bytes, Random& random) : bytes_(bytes), random_(random), usual_length_(random.below(5)) {}

  void change_batch(const std::string& group) {
    std::vector<std::pair<const gen::Struct*, size_t>> records;
    bytes_.resize(bytes_.size() / 4 * 4);
    try {
      engine::each_record(engine::Message(bytes_), [&](size_t offset, gesso_record_header header, auto /*origin*/) {
        const auto known = std::ranges::find(schema().records, header.tag, &gen::Struct::tag);
        if (known == schema().records.end() || header.length != gen::kRecordHeaderSize + known->size)
          engine::refuse(Status::malformed_batch, "", "it is no record");
        records.emplace_back(&*known, offset);
      });
    } catch (const engine::Error&) {
      bytes_.resize(records.empty() ? 0 : records.back().second);
      return;
    }
    if (records.empty() || random_.below(3) == 0) return add_record(group);
    const auto [record, offset] = pick(records);
    if (random_.below(8) == 0 && record->size > 0) return write(offset, payload(record->size - 4));
    change_a_field(*record, offset + gen::kRecordHeaderSize);
  }

  void change_message(const gen::Struct& root) {
    if (bytes_.size() < root.size) return;
    const size_t end = bytes_.size();
    change_a_field(root, end - root.size);
    if (bytes_.size() == end) return;
    const size_t moved = add_payload(root.size);
    std::copy_n(&bytes_[end - root.size], root.size, &bytes_[moved]);
  }

 private:
  template <class All>
  const All::value_type& pick(const All& all) {
    return all[random_.below(int(all.size()))];
  }

  void write(size_t at, const auto& value) {
    if (at + sizeof value <= bytes_.size()) std::memcpy(&bytes_[at], &value, sizeof value);
  }

  static gesso_payload payload(uint32_t size) { return {{GESSO_PAYLOAD_TAG, sizeof(gesso_payload)}, size}; }

  size_t add_payload(uint32_t size) {
    const size_t at = bytes_.size();
    const uint32_t padded = (size + 3) / 4 * 4;
    bytes_.resize(at + sizeof(gesso_payload) + padded);
    write(at, payload(padded));
    return at + sizeof(gesso_payload);
  }

  void add_record(const std::string& group) {
    const gen::Struct* record = &pick(schema().records);
    while (record->group != group) record = &pick(schema().records);
    const size_t at = bytes_.size();
    const gesso_record_header header{uint16_t(record->tag), uint16_t(gen::kRecordHeaderSize + record->size)};
    bytes_.resize(at + header.length);
    write(at, header);
    for (const gen::Field& field : record->fields) invent(field.type, at + sizeof header + field.offset);
  }

  void change_a_field(const gen::Struct& holder, size_t at) {
    if (holder.fields.empty()) return;
    const gen::Field& field = pick(holder.fields);
    change(field.type, at + field.offset);
  }

  void change(const gen::Type& type, size_t at) {
    if (at + type.size > bytes_.size()) return;
    if (type.kind == gen::Kind::structure) return change_a_field(*gen::find_named(schema().structs, type.name), at);
    if (type.element.empty() || random_.below(3) == 0) return invent(type, at);
    const auto list = value_at<gesso_slice>(&bytes_[at]);
    const gen::Type& element = type.element.front();
    change(element, list.offset + size_t(random_.below(int(std::clamp(list.length, 1U, 999U)))) * element.size);
  }

  void invent(const gen::Type& type, size_t at) {
    if (type.kind == gen::Kind::structure) {
      for (const gen::Field& field : gen::find_named(schema().structs, type.name)->fields)
        invent(field.type, at + field.offset);
    } else if (type.kind == gen::Kind::enumeration) {
      const int64_t value = pick(gen::find_named(schema().enums, type.name)->values).value;
      type.size == 1 ? write(at, uint8_t(value)) : write(at, uint32_t(value));
    } else if (type.kind == gen::Kind::string || (!type.element.empty() && type.element.front().name == "u8")) {
      invent_text(at);
    } else if (!type.element.empty()) {
      invent_list(type.element.front(), at);
    } else if (type.name == "f64") {
      write(at, number());
    } else if (type.name == "f32") {
      write(at, float(number()));
    } else if (type.name == "handle") {
      write(at, pick(shared_handles()));
    } else {
      write(at, type.name == "bool" ? uint32_t(random_.coin()) : whole_number());
    }
  }

  /// The lists of one record often have to be equally long.
  void invent_list(const gen::Type& element, size_t at) {
    const uint32_t length = usual_length_ * pick(std::array{0, 1, 1, 1, 2, 4});
    const size_t start = add_payload(length * element.size);
    write(at, gesso_slice{uint32_t(start), length});
    for (size_t i = 0; i < length; ++i) invent(element, start + i * element.size);
  }

  void invent_text(size_t at) {
    constexpr std::array kPieces{"Word",   " ",    "\n",       "\r\n",    "\t",     "ffi",         "שלום",
                                 "مرحبا",  "漢字", "ไทย",      "e\u0301", "\u00AD", "👩‍👧", "\u2067a\u2069",
                                 "\u200F", "\xFF", "\xE2\x82", "12",      "Ctrl+S"};
    std::string text;
    for (int count = random_.below(8); count > 0; --count) text += pick(kPieces);
    const size_t start = add_payload(text.size());
    std::ranges::copy(std::as_bytes(std::span(text)), bytes_.begin() + start);
    write(at, gesso_slice{uint32_t(start), uint32_t(text.size())});
  }

  double number() {
    constexpr std::array<double, 12> kEdges{1e-320, 1e-40, 1e-9,  255,     32768,    0x1p31,
                                            1e19,   3e38,  1e154, 1.7e308, INFINITY, NAN};
    switch (random_.below(8)) {
      case 0: return pick(kEdges) * (random_.below(3) == 0 ? -1 : 1);
      case 1: return std::pow(10, random_.real(-7, 12));
      case 2: return random_.real(-2, 2);
      case 3: return random_.below(3);
      case 4: return random_.below(64);
      default: return random_.real(0, 70);
    }
  }

  uint32_t whole_number() {
    constexpr std::array<uint32_t, 5> kEdges{0xFFFF, 1 << 30, INT32_MAX, 1U << 31, UINT32_MAX};
    return random_.below(4) != 0 ? random_.below(random_.coin() ? 4 : 60)
           : random_.coin()      ? pick(kEdges)
                                 : random_.color();
  }

  Bytes& bytes_;
  Random& random_;
  int usual_length_;
};

}  // namespace

void change_by_schema(Bytes& input, const std::string& shape, Random& random) {
  const gen::Struct* root = gen::find_named(schema().structs, shape);
  Changer changer(input, random);
  root != nullptr ? changer.change_message(*root) : changer.change_batch(shape);
}

}  // namespace gesso::test
