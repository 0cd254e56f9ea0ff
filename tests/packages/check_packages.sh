#!/usr/bin/env bash
# Installs each package of dist/ in a fresh project, with only the system's tools, and runs the README's program for it.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=tests/support/needs.sh
source "$root/tests/support/needs.sh"
needs c++:g++ cmake:cmake java:openjdk-25-jdk pkg-config:pkgconf unzip:unzip readelf:binutils
version=$(<"$root/VERSION")
dist=$root/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset JAVA_HOME CC CXX CMAKE_PREFIX_PATH CMAKE_CXX_COMPILER_LAUNCHER SDL_VULKAN_LIBRARY DISPLAY WAYLAND_DISPLAY
native=$work/gesso-$version-linux-$(uname -m)

fail() { echo "$*" >&2 && exit 1; }

# project NAME LANGUAGE FILE: enters a new folder that has the first program of that language in the README.
project() {
  echo "$1"
  mkdir -p "$(dirname "$work/$1/$3")"
  cd "$work/$1"
  awk -v fence='```' -v language="$2" 'inside && $0 == fence { exit } inside; $0 == fence language { inside = 1 }' "$root/README.md" >"$3"
}

# draws COMMAND...: it writes the picture that the first one did.
draws() {
  rm -f hello.png
  "$@"
  [[ -e $work/first.png ]] || cp hello.png "$work/first.png"
  cmp hello.png "$work/first.png"
}

at_most() { (($(stat --format %s "$1") <= $2)) || fail "$1 is over $2 bytes"; }

check_contents() {
  local package folder file
  at_most "$dist/gesso-$version.jar" 8000000
  for package in "$dist"/gesso{,-desktop}-"$version".jar "$dist"/*.{nupkg,crate,tar.gz}; do
    folder=$work/contents/${package##*/}
    mkdir -p "$folder"
    case $package in
      *.jar | *.nupkg) unzip -q "$package" -d "$folder" ;;
      *) tar xf "$package" -C "$folder" ;;
    esac
    [[ -n $(find "$folder" -name LICENSE) && -n $(find "$folder" -path '*/licenses/sdl.txt') ]] || fail "$package lacks licences"
    ! grep -rlaF -e "$root/" -e "/gesso/env-" "$folder" || fail "the above name the machine that built them"
    while read -r file; do
      [[ $({ readelf --version-info "$file" | grep -oP 'Name: GLIBC_\K[\d.]+' || true; } | sort -V <(echo 2.28) - | tail -n 1) == 2.28 ]] ||
        fail "$file needs a glibc past 2.28"
      ! readelf --dynamic "$file" | grep NEEDED | grep -vE '\[(lib(c|m|dl|rt|pthread)\.so|ld-linux|libgesso)' || fail "$file needs the above"
    done < <(find "$folder" -type f \( -name '*.so' -o -path '*/bin/gesso' \))
  done
}

maven() { mvn --batch-mode --quiet -Dmaven.repo.local="$work/maven" -Dmaven.repo.local.tail="$HOME/.m2/repository" "$@"; }

check_jvm() {
  local name jar=$dist/gesso-$version.jar java=(java --enable-native-access=ALL-UNNAMED)
  project java java Hello.java
  draws "${java[@]}" -cp "$jar" Hello.java
  sed 's/"Hello, Gesso"/""/; s/hello.png/blank.png/' Hello.java >Blank.java
  "${java[@]}" -cp "$jar" Blank.java
  [[ -s blank.png ]] || fail "no blank picture was drawn"
  ! cmp --quiet hello.png blank.png || fail "the picture has no text"
  javac -cp "$jar" -d classes Hello.java
  cp "$jar" classes/inner.jar
  jar --create --file outer.jar -C classes .
  draws "${java[@]}" "$here/Loaders.java" outer.jar
  javac -cp "$jar" -d modular "$here/Report.java"
  [[ $("${java[@]}" -cp "$jar:modular" Report 2>&1 || true) == *"need dev.gesso:gesso-desktop:$version"* ]] || fail "the missing JAR is not named"
  [[ $(java --enable-native-access=dev.gesso -p "$jar:$dist/gesso-desktop-$version.jar" --add-modules ALL-MODULE-PATH -cp modular Report) == *vulkan* ]] ||
    fail "the JARs do not work as modules"

  project kotlin kotlin src/Hello.kt
  for name in gesso gesso-desktop gesso-kotlin; do
    maven install:install-file -Dfile="$dist/$name-$version.jar" -DpomFile="$dist/$name-$version.pom"
  done
  cp "$here/pom.xml" .
  maven -Dgesso.version="$version" compile
  draws "${java[@]}" -cp 'target/classes:target/dependency/*' HelloKt
}

check_dotnet() {
  project dotnet csharp Program.cs
  cp "$here/Hello.csproj.xml" Hello.csproj
  NUGET_PACKAGES=$work/nuget dotnet build --verbosity quiet --source "$dist" --output out -p:GessoVersion="$version" >log || fail "$(<log)"
  draws out/Hello
}

# cargo_project NAME DEPENDENCY
cargo_project() {
  project "$1" rust src/main.rs
  printf '[package]\nname = "hello"\nedition = "2024"\n[dependencies]\ngesso = { %s }\n' "$2" >Cargo.toml
  cargo build --quiet --release
  mv target/release/hello .
  rm -r target
  draws env -i ./hello
}

# cmake_project NAME TARGET COMMANDS
cmake_project() {
  project "$1" cpp hello.cpp
  printf 'cmake_minimum_required(VERSION 4.4)\nproject(hello CXX)\n%s\nadd_executable(hello hello.cpp)\ntarget_link_libraries(hello %s)\n' "$3" "$2" >CMakeLists.txt
  { cmake -S . -B build && cmake --build build; } >log 2>&1 || fail "$(<log)"
  draws build/hello
}

check_native() {
  local flags
  tar xf "$dist/${native##*/}.tar.gz" -C "$work"
  cmake_project shared gesso::gesso "find_package(gesso $version REQUIRED PATHS $native)"
  cmake_project static gesso::static "find_package(gesso REQUIRED PATHS $native)"
  [[ $(readelf --dynamic build/hello) != *libgesso.so* ]] || fail "it was not linked statically"

  project pkg-config cpp hello.cpp
  read -ra flags < <(PKG_CONFIG_PATH=$native/lib/pkgconfig pkg-config --cflags --libs gesso)
  c++ -std=c++23 hello.cpp "${flags[@]}"
  draws ./a.out
  "$native/bin/gesso" gen "$root/tests/messages/sample.toml" --cpp .
  c++ -std=c++23 -Wall -Wextra -Werror -I. -shared -fPIC sample_exports.cpp "$root/tests/messages/sample.cpp" "${flags[@]}"
}

check_clones() {
  git init --quiet "$work/repository"
  git -C "$root" ls-files -z --cached --others --exclude-standard | tar c -C "$root" --null --ignore-failed-read -T - | tar x -C "$work/repository"
  git -C "$work/repository" add --all
  git -C "$work/repository" -c user.name=test -c user.email=test@localhost commit --quiet --message "The working tree"
  cmake_project fetch-content gesso::gesso "include(FetchContent)
    FetchContent_Declare(gesso GIT_REPOSITORY file://$work/repository GIT_TAG HEAD)
    FetchContent_MakeAvailable(gesso)"
  # Cargo clones into its home, so this gives it one that shares only the registry.
  mkdir "$work/cargo"
  find "${CARGO_HOME:-$HOME/.cargo}" -maxdepth 1 \( -name registry -o -name 'config*' \) -exec ln -s {} "$work/cargo" \;
  CARGO_HOME=$work/cargo cargo_project cargo-git "git = \"file://$work/repository\""
}

check_contents
check_jvm
check_dotnet
tar xf "$dist/gesso-$version.crate" -C "$work"
cargo_project crate "path = \"$work/gesso-$version\""
check_native
check_clones
