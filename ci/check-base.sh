#!/usr/bin/env bash
# Turns a copy that ci/plant.sh made of this tree into a copy of a commit.
#
#   ci/check-base.sh COMMIT FOLDER
#
# Only the files that differ get a new date, so make keeps every borrowed object that is still good.
set -euo pipefail
commit=$1 folder=$(realpath "$2")
cd "$(dirname "$0")/.."

rm "$folder/corpus" "$folder"/build/py27*
{
    git diff -z --name-only --no-renames --relative "$commit" --
    git ls-files -z --others --exclude-standard -- runtime oracle fuzz reports ci
} | (cd "$folder" && xargs -0 rm -rf --)
git archive "$commit" | tar -C "$folder" --extract --touch --skip-old-files

# Lists of dependencies that name another build folder would let an object outlive a header.
grep -rqs --include='*.d' '^build/' "$folder/build/obj" || rm -r "$folder"/build/{obj,generated}
