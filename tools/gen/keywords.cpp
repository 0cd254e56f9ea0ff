#include "gen/keywords.h"

#include "gen/names.h"

namespace gesso::gen {
namespace {

// Each list also has the members that generated types inherit or add.
constexpr std::string_view kCpp =
    " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class co_await co_return"
    " co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do double"
    " dynamic_cast else enum errno explicit export extern false float for friend goto if inline int linux long mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast"
    " requires return short signed sizeof static static_assert static_cast stderr stdin stdout struct switch template"
    " this thread_local throw true try typedef typeid typename union unix unsigned using virtual void volatile while"
    " xor xor_eq copy ";
constexpr std::string_view kJava =
    " abstract assert boolean break byte case catch char class const continue default do double else enum extends"
    " false final finally float for goto if implements import instanceof int interface long native new null package"
    " private protected public return short static strictfp super switch synchronized this throw throws transient true"
    " try void volatile while ";
constexpr std::string_view kJavaMembers = " clone copy finalize getClass hashCode notify notifyAll toString wait ";
constexpr std::string_view kCsharp =
    " Clone Copy Deconstruct EqualityContract Equals Finalize GetHashCode GetType PrintMembers ToString ";
constexpr std::string_view kRust =
    " abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl"
    " in let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof"
    " unsafe unsized use virtual where while yield ";
constexpr std::string_view kRustNeverRaw = " copy crate self super ";

bool is_among(std::string_view words, const std::string& name) { return words.contains(" " + name + " "); }

std::string avoiding(std::string_view words, const std::string& name) {
  return is_among(words, name) ? name + "_" : name;
}

}  // namespace

std::string cpp_name(std::string_view name) { return avoiding(kCpp, snake_case(name)); }
std::string java_name(std::string_view name) { return avoiding(kJava, avoiding(kJavaMembers, camel_case(name))); }
bool is_java_keyword(std::string_view word) { return is_among(kJava, std::string(word)); }
std::string csharp_name(std::string_view name) { return avoiding(kCsharp, pascal_case(name)); }

std::string rust_name(std::string_view name) {
  const std::string snake = snake_case(name);
  return is_among(kRust, snake) ? "r#" + snake : avoiding(kRustNeverRaw, snake);
}

}  // namespace gesso::gen
