#!/bin/sh
# Writes the finished build's files and their hashes into the service worker.
# Trunk names its files before wasm-opt runs, so only the final bytes identify a build.
set -eu
cd "$TRUNK_STAGING_DIR"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

rm scenarios/order.txt
files=$(find . -type f ! -name sw.js | LC_ALL=C sort | while read -r file; do
  printf '"%s":"%s",' "${file#./}" "$(sha256 <"$file")"
done)
build=$(printf %s "$files" | cat - sw.js | sha256 | cut -c 1-16)
worker=$(sed -e "s|^const BUILD = .*|const BUILD = \"$build\";|" -e "s|^const FILES = .*|const FILES = {$files};|" sw.js)
printf '%s\n' "$worker" >sw.js
