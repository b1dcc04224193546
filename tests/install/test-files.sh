#!/bin/bash
# Validates what `meson install` put under a prefix.
set -euo pipefail
prefix=$1
id=io.github.oxbow.Oxbow
share=$prefix/share
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$work"
export LC_ALL=C.UTF-8 LANGUAGE=

# Both print their warnings and still succeed.
desktop-file-validate "$share/applications/$id.desktop" | diff /dev/null -
for page in oxbow oxbow-cli; do
    MANWIDTH=200 man --warnings -l "$share/man/man1/$page.1"* 2>&1 >"$page.txt" | diff /dev/null -
done
appstreamcli validate --no-net "$share/metainfo/$id.metainfo.xml"
grep -q "version=\"$("$prefix/bin/oxbow-cli" --version | cut -d' ' -f2)\"" \
    "$share/metainfo/$id.metainfo.xml"
glib-compile-schemas --strict --dry-run "$share/glib-2.0/schemas"
python3 -m json.tool "$share/oxbow/oxbow.schema.json" >/dev/null
test -s "$share/icons/hicolor/scalable/apps/$id.svg"
test -s "$share/doc/oxbow/README.md"
for language in de es fr; do
    test -s "$share/locale/$language/LC_MESSAGES/oxbow.mo"
    grep -q "^Comment\[$language\]=" "$share/applications/$id.desktop"
done

# The man page has every command and option.
for command in $("$prefix/bin/oxbow-cli" --help | awk '/^  [a-z]/ { print $1 }'); do
    grep -qE "^ +$command [A-Z]" oxbow-cli.txt
    for option in $("$prefix/bin/oxbow-cli" "$command" --help | grep -oE '^  (-., )?--[a-z-]+' |
        grep -oE -- '--.*'); do
        grep -qE -- "$option([^a-z-]|$)" oxbow-cli.txt || { echo "No $option in the man page" && false; }
    done
done

# The desktop knows each kind of file, and offers Oxbow for it.
mkdir -p data/mime
cp -r "$share/mime/packages" data/mime
XDG_DATA_HOME=$work/data update-mime-database data/mime
"$prefix/bin/oxbow-cli" convert "$share/oxbow/examples/bathtub.oxbow" bathtub.stmx
"$prefix/bin/oxbow-cli" convert "$share/oxbow/examples/rectifier.oxbow" rectifier.mo
printf '{UTF-8}\na = 1 ~ ~ |\n' >constant.mdl
for file in "$share/oxbow/examples/bathtub.oxbow" bathtub.stmx rectifier.mo constant.mdl; do
    type=$(XDG_DATA_HOME=$work/data gio info -a standard::content-type "$file" |
        awk '/content-type/ { print $2 }')
    grep -qE "^MimeType=(.*;)?$type;" "$share/applications/$id.desktop"
done
echo "ok: the files under $prefix"
