// gesso-gen ROOT: brings the generated files of the source tree at ROOT up to date.

#include <exception>
#include <iostream>

#include "gen/outputs.h"

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "usage: gesso-gen ROOT\n";
    return 2;
  }
  gesso::gen::update(argv[1], gesso::gen::generate(argv[1]));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
