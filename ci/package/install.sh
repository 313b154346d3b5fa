#!/usr/bin/env bash
# Installs into $DESTDIR$PREFIX, in place of any copy that is there.
#
#   ci/package/install.sh BUILD
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
to=$(destination)
make_scratch
ci/package/stage.sh "$1" "$scratch/stage"

# staged TEST...: the staged paths that pass those tests of find's, each folder after what it holds.
staged() {
    find "$scratch/stage" -mindepth 1 -depth "$@" -printf '%P\n'
}

while IFS= read -r folder; do
    folder=$to/$folder
    while [ ! -e "$folder" ]; do
        folder=$(dirname "$folder")
    done
    [[ -d $folder && -w $folder ]] || refuse "Cannot write in $folder: use sudo, or name another PREFIX, such as ~/.local"
done < <(staged -type d)

if [ -e "$to/$MANIFEST" ]; then
    ci/package/uninstall.sh >/dev/null
elif [ -e "$to/lib/py27fuzz/py27fuzz" ]; then
    refuse "$to has a py27fuzz that make install did not put there: remove that package, or name another PREFIX"
fi

# The list comes first, so that an installation that is cut short can be removed.
{
    staged -not -type d
    echo "$MANIFEST"
    staged -type d | while IFS= read -r folder; do
        [ -e "$to/$folder" ] || echo "$folder/"
    done
} >"$scratch/manifest"
install -D -m 644 "$scratch/manifest" "$to/$MANIFEST"
staged -not -type d | tr '\n' '\0' | copy_listed "$scratch/stage" "$to"
echo "Installed py27fuzz $(version) in $to. 'py27fuzz doctor' checks it."
