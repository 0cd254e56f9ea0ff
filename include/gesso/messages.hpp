// Reading the messages of `gesso gen` in place. Nothing here needs the library.
#pragma once

#include <bit>
#include <cstring>
#include <map>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gesso/gesso.h"

namespace gesso::messages {

static_assert(std::endian::native == std::endian::little, "numbers are written as they lie in memory");

/// A message that is not whole.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What generated code says of a struct, as the result of a `message_layout` beside it.
template <class ViewType, size_t size, auto... members>
struct Layout {
  using View = ViewType;
  static constexpr size_t kSize = size;

  static void each_field(const auto& value, auto&& visit) { (visit(value.*members), ...); }
};

template <class T>
using LayoutOf = decltype(message_layout(static_cast<const T*>(nullptr)));

template <class T>
concept Struct = requires { typename LayoutOf<T>; };

template <class T>
concept Map = requires { typename T::mapped_type; };

/// The bytes that a T takes inside a struct or a list.
template <class T>
consteval size_t size_of() {
  if constexpr (Struct<T>) {
    return LayoutOf<T>::kSize;
  } else if constexpr (requires { typename T::first_type; }) {
    return size_of<std::remove_const_t<typename T::first_type>>() + size_of<typename T::second_type>();
  } else if constexpr (std::ranges::range<T>) {
    return sizeof(gesso_slice);
  } else {
    return std::is_same_v<T, bool> ? sizeof(uint32_t) : sizeof(T);
  }
}

/// A position in a message. What lies there has been checked to be inside it.
class Place {
 public:
  Place() = default;

  template <Struct T>
  static auto root(std::span<const std::byte> message) {
    if (message.size() < size_of<T>()) throw Malformed("the message is cut short");
    return Place(message, message.data()).read<T>(0);
  }

  /// A number as it is, and anything else as a view.
  template <class T>
  auto read(size_t offset) const;

  const std::byte* address() const { return at_; }

 private:
  Place(std::span<const std::byte> message, const std::byte* at) : message_(message), at_(at) {}

  /// Each field is read once, as the host may be writing the buffer.
  template <class T>
  T number(size_t offset) const {
    T value;
    std::memcpy(&value, at_ + offset, sizeof value);
    return value;
  }

  std::pair<Place, size_t> elements(size_t offset, size_t element_size) const {
    const auto slice = number<gesso_slice>(offset);
    if (slice.offset + uint64_t{slice.length} * element_size > message_.size())
      throw Malformed("a slice reaches past the end of the message");
    return {Place(message_, message_.data() + slice.offset), slice.length};
  }

  std::span<const std::byte> message_;
  const std::byte* at_ = nullptr;
};

/// A value that outlasts the message, from what reading gave.
template <class View>
auto copy(const View& view) {
  if constexpr (std::is_same_v<View, std::string_view>) {
    return std::string(view);
  } else if constexpr (std::is_scalar_v<View>) {
    return view;
  } else {
    return view.copy();
  }
}

/// It holds all that it needs, so it lasts as long as the message.
template <class T>
class ListIterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using difference_type = std::ptrdiff_t;
  using value_type = decltype(Place().read<T>(0));
  using reference = value_type;

  ListIterator() = default;
  ListIterator(Place first, difference_type index) : first_(first), index_(index) {}

  value_type operator*() const { return first_.read<T>(static_cast<size_t>(index_) * size_of<T>()); }
  value_type operator[](difference_type steps) const { return *(*this + steps); }

  ListIterator operator+(difference_type steps) const { return {first_, index_ + steps}; }
  ListIterator operator-(difference_type steps) const { return *this + -steps; }
  friend ListIterator operator+(difference_type steps, const ListIterator& at) { return at + steps; }
  difference_type operator-(const ListIterator& other) const { return index_ - other.index_; }
  ListIterator& operator+=(difference_type steps) { return *this = *this + steps; }
  ListIterator& operator-=(difference_type steps) { return *this += -steps; }
  ListIterator& operator++() { return *this += 1; }
  ListIterator& operator--() { return *this -= 1; }
  ListIterator operator++(int) { return std::exchange(*this, *this + 1); }
  ListIterator operator--(int) { return std::exchange(*this, *this - 1); }
  bool operator==(const ListIterator& other) const { return index_ == other.index_; }
  auto operator<=>(const ListIterator& other) const { return index_ <=> other.index_; }

 private:
  Place first_;
  difference_type index_ = 0;
};

/// A range of the views of some Ts, with `size` and `[]`.
template <class T>
class ListView : public std::ranges::view_interface<ListView<T>> {
 public:
  ListView(Place first, size_t count) : first_(first), count_(count) {}

  ListIterator<T> begin() const { return {first_, 0}; }
  ListIterator<T> end() const { return {first_, static_cast<std::ptrdiff_t>(count_)}; }

  auto operator[](size_t index) const {
    if (index >= count_) throw std::out_of_range("the index is past the end of the list");
    return begin()[static_cast<std::ptrdiff_t>(index)];
  }

  /// Of a list of numbers. They lie at a multiple of 4.
  std::span<const std::byte> bytes() const
    requires std::is_arithmetic_v<T>
  {
    return {first_.address(), count_ * size_of<T>()};
  }

  std::vector<T> copy() const {
    std::vector<T> result;
    result.reserve(count_);
    for (const auto& element : *this) result.push_back(messages::copy(element));
    return result;
  }

 private:
  Place first_;
  size_t count_;
};

/// A range of pairs of views.
template <class Key, class Value>
class MapView : public ListView<std::pair<const Key, Value>> {
 public:
  using ListView<std::pair<const Key, Value>>::ListView;

  /// Looks through the entries, and gives an optional view.
  auto find(const auto& wanted) const {
    for (const auto& [key, value] : *this) {
      if (key == wanted) return std::optional(value);
    }
    return std::optional<decltype(Place().read<Value>(0))>();
  }

  std::map<Key, Value> copy() const {  // NOLINT(bugprone-derived-method-shadowing-base-method)
    std::map<Key, Value> result;
    for (const auto& [key, value] : *this) result.emplace(messages::copy(key), messages::copy(value));
    return result;
  }
};

template <class T>
auto Place::read(size_t offset) const {
  if constexpr (Struct<T>) {
    return typename LayoutOf<T>::View(Place(message_, at_ + offset));
  } else if constexpr (requires { typename T::first_type; }) {
    using Key = std::remove_const_t<typename T::first_type>;
    return std::pair(read<Key>(offset), read<typename T::second_type>(offset + size_of<Key>()));
  } else if constexpr (std::ranges::range<T>) {
    const auto [first, count] = elements(offset, size_of<typename T::value_type>());
    if constexpr (std::is_same_v<T, std::string>) {
      return std::string_view(reinterpret_cast<const char*>(first.at_), count);
    } else if constexpr (Map<T>) {
      return MapView<typename T::key_type, typename T::mapped_type>(first, count);
    } else {
      return ListView<typename T::value_type>(first, count);
    }
  } else if constexpr (std::is_same_v<T, bool>) {
    return number<uint32_t>(offset) != 0;
  } else {
    const T value = number<T>(offset);
    if constexpr (std::is_enum_v<T>) {
      if (!is_known_value(value)) throw Malformed("an enum has a value that the schema lacks");
    }
    return value;
  }
}

}  // namespace gesso::messages

template <class T>
inline constexpr bool std::ranges::enable_borrowed_range<gesso::messages::ListView<T>> = true;

template <class Key, class Value>
inline constexpr bool std::ranges::enable_borrowed_range<gesso::messages::MapView<Key, Value>> = true;
