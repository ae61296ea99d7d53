#!/bin/sh
# pack.sh DIR/debian/wg VERSION: makes a .deb here, of the files that are installed in that folder.
set -eu
umask 022

package=$1 version=$2 here=$PWD
install -d "$package/DEBIAN" "$package/usr/share/doc/wg"
install -m 644 README.md "$package/usr/share/doc/wg"
gzip -9n "$package"/usr/share/man/*/*
cp share/debian/control "$package/.."

cd "$package/../.."
printf 'wg (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$version" "$version" \
	"$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" >debian/changelog
dpkg-shlibdeps debian/wg/usr/bin/*
dpkg-gencontrol -Pdebian/wg
(cd debian/wg && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zgzip --build debian/wg "$here"
