# shellcheck shell=bash disable=SC2154 # ./dev has the variables and functions that this uses.
# `./dev package`: one file or a few for each language, in dist/.

package_native() {
  local name
  name=gesso-$version-linux-$(uname -m)
  command_install "$stage/$name"
  tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner --file "$dist/$name.tar.gz" --directory "$stage" "$name"
}

# archive FILE FOLDER...
archive() {
  local folder contents=()
  for folder in "${@:2}"; do contents+=(-C "$folder" .); done
  jar --create --file "$1" "${contents[@]}"
}

package_jvm() {
  local module hosts=$root/hosts
  maven --quiet --projects hosts/java-desktop,hosts/kotlin --also-make -Dmaven.test.skip package flatten:flatten
  for module in java:gesso java-desktop:gesso-desktop kotlin:gesso-kotlin; do
    cp "$hosts/${module%:*}/target/${module#*:}-$version.jar" "$dist"
    cp "$hosts/${module%:*}/target/.flattened-pom.xml" "$dist/${module#*:}-$version.pom"
  done
  archive "$dist/gesso-$version-sources.jar" "$hosts"/java/src/{main,generated}/java
  archive "$dist/gesso-kotlin-$version-sources.jar" "$hosts"/kotlin/src/{main,generated}/kotlin
  javadoc -quiet -notimestamp -Xdoclint:all,-missing -Werror -d "$stage/javadoc" -doctitle "Gesso $version" \
    --module-source-path "dev.gesso=$hosts/java/src/main/java:$hosts/java/src/generated/java" --module dev.gesso
  archive "$dist/gesso-$version-javadoc.jar" "$stage/javadoc"
}

package_dotnet() {
  use_dotnet
  dotnet pack "$root/hosts/dotnet/Gesso" --verbosity quiet --output "$dist"
}

# The crate is packed from a copy, which has the native libraries and their licences inside it.
package_rust() {
  local crate=$stage/hosts/rust
  mkdir -p "$stage/hosts"
  cp -r "$root/hosts/rust" "$crate"
  cp -r "$root/build/release/natives" "$crate/native"
  cp -r "$root"/{LICENSE,THIRD-PARTY-NOTICES.md,licenses} "$crate/native"
  sed 's|^members = .*|members = ["hosts/rust"]|' "$root/Cargo.toml" >"$stage/Cargo.toml"
  cargo package --quiet --no-verify --no-metadata --exclude-lockfile --manifest-path "$crate/Cargo.toml" --target-dir "$stage/target"
  cp "$stage/target/package/gesso-$version.crate" "$dist"
}

write_packages() {
  dist=$root/dist
  stage=$(mktemp -d)
  trap 'rm -r "$stage"' EXIT
  rm -f "$dist"/[Gg]esso[-.]*
  mkdir -p "$dist"
  package_native
  step "Packing for Java, Kotlin, C# and Rust"
  package_jvm
  package_dotnet
  package_rust
  (cd "$root" && ls dist/*)
}
