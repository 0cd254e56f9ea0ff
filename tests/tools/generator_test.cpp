#include <gmock/gmock.h>

#include "gen/outputs.h"
#include "gen/schema.h"
#include "gen/template_data.h"

namespace gesso::gen {
namespace {

using testing::ElementsAre;

Schema parse(const std::string& body) { return parse_schema("protocol_version = 1\n" + body, "demo.toml"); }

std::string record(const std::string& fields, const std::string& rest = "tag = 1") {
  return "[[record]]\nname = 'R'\nfields = [" + fields + "]\n" + rest + "\n";
}

TEST(Generator, TheCheckedInFilesAreUpToDate) {
  EXPECT_THAT(stale_files(GESSO_SOURCE_DIR, generate(GESSO_SOURCE_DIR)), testing::IsEmpty()) << "run ./dev generate";
}

TEST(Generator, NoticesAFileThatDiffers) {
  Outputs outputs = generate(GESSO_SOURCE_DIR);
  outputs.at("include/gesso/gesso.h") += " ";
  EXPECT_THAT(stale_files(GESSO_SOURCE_DIR, outputs), ElementsAre("include/gesso/gesso.h"));
}

TEST(Generator, FieldsFollowEachOtherWithNoPadding) {
  const Schema schema = parse("[[struct]]\nname = 'P'\nfields = [{name='x', type='f32'}, {name='y', type='f64'}]\n" +
                              record("{name='a', type='bool'}, {name='b', type='P'}, {name='c', type='string'},"
                                     "{name='d', type='list<list<P>>'}, {name='e', type='map<string, u32>'}"));
  const auto at = [](uint32_t offset) { return testing::Field(&Field::offset, offset); };
  EXPECT_THAT(schema.records.at(0).fields, ElementsAre(at(0), at(4), at(16), at(24), at(32)));
  EXPECT_EQ(schema.records.at(0).size, 40);
  EXPECT_EQ(schema.structs.at(1).size, 12) << "the map's entry";
}

TEST(Generator, TheHashFollowsTheLayoutAndNotTheDocs) {
  const uint64_t hash = schema_hash(parse(record("{name='a', type='u32'}")));
  EXPECT_EQ(hash, schema_hash(parse(record("{name='a', type='u32', doc='Words.'}"))));
  EXPECT_NE(hash, schema_hash(parse(record("{name='a', type='f32'}"))));
  EXPECT_NE(hash, schema_hash(parse(record("{name='b', type='u32'}"))));
  EXPECT_NE(hash, schema_hash(parse(record("{name='a', type='u32'}", "tag = 2"))));
}

TEST(Generator, MistakesAreReportedWithFileAndLine) {
  for (const auto& [body, words] : std::vector<std::pair<std::string, std::string>>{
           {record("{name='a', type='f16'}"), "demo.toml:4: unknown type 'f16'"},
           {record("{name='a', type='u8'}"), "demo.toml:4: one-byte types"},
           {record("{name='a', type='u32'}, {name='a', type='u32'}"), "demo.toml:4: 'a' is defined twice"},
           {record("{name='a', type='u32'}", "tag = 1\ntga = 2"), "demo.toml:6: unknown key 'tga'"},
           {"retired_tags = [1]\n" + record("{name='a', type='u32'}"), "demo.toml:3: tag 1 is in use or retired"},
           {"[[record", "demo.toml:2: "}}) {
    EXPECT_THAT([&] { parse(body); }, testing::ThrowsMessage<SchemaError>(testing::HasSubstr(words)));
  }
}

}  // namespace
}  // namespace gesso::gen
