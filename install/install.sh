#!/bin/sh
# Copies the product under $INSTALL_ROOT, or takes it away again. `make install` and `make uninstall` call this.
set -eu

root=$INSTALL_ROOT
manifest=$root/share/tblgen/installed-files

# Removes what the last install listed, and its own folders where they are empty. Other files stay.
uninstall() {
    [ -f "$manifest" ] || return 0
    while read -r file; do rm -f "$root/$file"; done <"$manifest"
    rm "$manifest"
    find "$root/include/tblgen" "$root/share/tblgen" "$root/lib/cmake/tblgen" -depth -type d -empty -exec rmdir {} \;
}

# put MODE FILE, with the content on the standard input
put() {
    mkdir -p "$(dirname "$root/$2")"
    echo "$2" >>"$manifest"
    rm -f "$root/$2"
    cat >"$root/$2"
    chmod "$1" "$root/$2"
}

# put_tree FOLDER DESTINATION
put_tree() {
    (cd "$1" && find . -type f) | sort | while read -r file; do put 644 "$2/${file#./}" <"$1/$file"; done
}

umask 022
uninstall
[ "$1" = install ] || exit 0
build=$2 version=$3

mkdir -p "$(dirname "$manifest")"
put 755 bin/tblgen <"$build/tblgen"
put 644 lib/libtblgen.a <"$build/libtblgen.a"
put_tree runtime/include include
put_tree runtime share/tblgen/runtime
put_tree defs share/tblgen/defs
put 644 share/tblgen/tblgen.schema.json <install/tblgen.schema.json
put 644 lib/cmake/tblgen/tblgen-config.cmake <install/tblgen-config.cmake
sed "s/@VERSION@/$version/" install/tblgen-config-version.cmake | put 644 lib/cmake/tblgen/tblgen-config-version.cmake
sed "s/@VERSION@/$version/" install/tblgen.1 | put 644 share/man/man1/tblgen.1
{
    printf 'prefix=%s\n' "$INSTALL_PREFIX" | sed 's/ /\\ /g'
    sed "s/@VERSION@/$version/" install/tblgen.pc
} | put 644 lib/pkgconfig/tblgen.pc
