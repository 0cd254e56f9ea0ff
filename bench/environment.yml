# What users' messages are timed beside. FlatBuffers is at the latest version that Maven Central has.
name: gesso-bench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - flatbuffers=25.2.10
  - simdjson=4.6.11
