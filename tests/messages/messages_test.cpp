#include <gmock/gmock.h>

#include <random>

#include "gen/message_code.h"
#include "messages/echo.h"

namespace gesso::messages {
namespace {

using testing::HasSubstr;
using Bytes = std::vector<std::byte>;

sample::Everything known() {
  return sample::known(Place::root<sample::Leaf>(encoded(sample::Leaf{sample::Mood::default_})));
}

TEST(Messages, LieAsTheManualSays) {
  const Bytes bytes = encoded(sample::Leaf{sample::Mood::very_glad, "abcde", true});
  const uint32_t expected[] = {70000, 16, 5, 1, 0x64636261, 0x65};
  EXPECT_THAT(bytes, testing::ElementsAreArray(std::as_bytes(std::span(expected))));
}

TEST(Messages, AnEnumThatWasNotSetHasItsFirstValue) { EXPECT_EQ(sample::Leaf{}.type, sample::Mood::default_); }

TEST(Messages, AreReadInPlace) {
  const Bytes bytes = encoded(known());
  const sample::EverythingView view = Place::root<sample::Everything>(bytes);
  EXPECT_EQ(view.copy(), known());
  EXPECT_EQ(view.rows()[0][1], 2.5);
  EXPECT_EQ(view.series().find("a").transform([](const auto& all) { return all[0]; }), 0.25F);
  EXPECT_FALSE(view.series().find("c"));
  EXPECT_THROW(view.leaves()[2], std::out_of_range);
  const auto* text = reinterpret_cast<const std::byte*>(view.self().class_().data());
  EXPECT_TRUE(text > bytes.data() && text < bytes.data() + bytes.size());
}

TEST(Messages, DamageIsRefusedOrHarmless) {
  const Bytes whole = encoded(known());
  ASSERT_EQ(echo(whole).first, GESSO_STATUS_OK);
  for (size_t size = 0; size + 4 < whole.size(); ++size)
    EXPECT_EQ(echo({whole.begin(), whole.begin() + size}).first, GESSO_STATUS_MALFORMED_BATCH) << size;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 20'000; ++round) {
    Bytes damaged = whole;
    for (int i = 0; i < 3; ++i) damaged[random() % whole.size()] = static_cast<std::byte>(random());
    EXPECT_THAT(echo(damaged).first, testing::AnyOf(GESSO_STATUS_OK, GESSO_STATUS_MALFORMED_BATCH));
  }
}

TEST(Messages, AnotherSchemaIsNamed) {
  EXPECT_THAT(echo(encoded(known()), 0xABC),
              testing::Pair(GESSO_STATUS_MISMATCH, HasSubstr("0abc and the library 0000")));
}

TEST(Messages, ABufferHasOneOwnerAndIsThenReused) {
  Pool::Buffer* first = Pool::take(1000);
  Pool::Buffer* second = Pool::take(1000);
  EXPECT_NE(first, second);
  Pool::give_back(second);
  Pool::give_back(first);
  EXPECT_EQ(Pool::take(1024), first);
  Pool::give_back(first);
}

TEST(Messages, MistakesInASchemaAreReportedWithFileAndLine) {
  const auto with = [](const std::string& field, const std::string& request = "S") {
    return "name = 'demo'\n[[struct]]\nname = 'S'\nfields = [\n" + field +
           "]\n[[call]]\nname = 'go'\nreply = 'S'\nrequest = '" + request + "'";
  };
  EXPECT_EQ(gen::parse_messages("\xEF\xBB\xBF\r\n" + with("{name='a', type='u32'}"), "demo.toml").calls.size(), 1);
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {with("{name='a', type='list<Later>'}"), "demo.toml:5: unknown type 'Later'"},
           {with("{name='a', type='S'}"), "demo.toml:5: unknown type 'S'"},
           {with("{name='a', type='list<handle>'}"), "demo.toml:5: 'handle' is only for"},
           {with("{name='a', type='map<f32, u32>'}"), "demo.toml:5: the key of a map"},
           {with("{name='a', type='map<bool, u32>'}"), "demo.toml:5: the key of a map"},
           {with("{name='frameId', type='u32'}"), "demo.toml:5: 'frameId' must be written like frame_id"},
           {with("{name='s', type='u32'}"), "demo.toml:5: in C# a field cannot be named for its struct"},
           {"name = 'demo'\njava_package = 'com.native'", "demo.toml:2: Java keeps the name 'native'"},
           {with("{name='a', type='u32'}", "u32"), "demo.toml:9: a request is a struct"},
           {"name = 'demo'\n[[struct]]\nname = 'ListOfS'", "demo.toml:2: the name 'ListOfS' is kept for lists"},
           {"é = 1", "demo.toml:1: "},
           {"[:", "demo.toml:1: "},
           {"name = '" + std::string(256, 'a') + "'", "demo.toml:1: 'name' is over 255 bytes"},
           {"name = 'demo'", "demo.toml:1: a schema needs a [[call]]"},
           {"", "demo.toml:1: 'name' is missing"}}) {
    EXPECT_THAT([&] { gen::parse_messages(text, "demo.toml"); },
                testing::ThrowsMessage<gen::SchemaError>(HasSubstr(words)));
  }
}

}  // namespace
}  // namespace gesso::messages
