#!/usr/bin/env bash
# Removes from $DESTDIR$PREFIX what make install put there, whichever version that was.
# shellcheck source=ci/package/common.sh
. "$(dirname "$0")/common.sh"
to=$(destination)
[ -f "$to/$MANIFEST" ] || refuse "make install has put nothing in $to: give the PREFIX and DESTDIR that it was given"
[ -w "$to/$MANIFEST" ] || refuse "Cannot write in $to: use sudo"
cd "$to"

folders=$(sed -n '\|/$|p' "$MANIFEST")
grep -vx -e '.*/' -e "$MANIFEST" "$MANIFEST" | xargs -d '\n' rm -f --
rm "$MANIFEST"
while IFS= read -r folder; do
    [ ! -d "$folder" ] || rmdir --ignore-fail-on-non-empty -- "$folder"
done <<<"$folders"
echo "Removed py27fuzz from $to"
