#!/bin/sh
# pack.sh DIR/debian/wg VERSION: makes a .deb here, of the files that are installed in that folder.
# wg has no address of its own, so a packager gives his by DEBFULLNAME and DEBEMAIL.
set -eu
umask 022

package=$1 version=$2 here=$PWD
docs=$package/usr/share/doc/wg
maintainer="${DEBFULLNAME:-The wg project} <${DEBEMAIL:-no-address@wg.invalid}>"
install -d "$package/DEBIAN"
install -m 644 README.md share/debian/copyright "$docs"
sed "s|^Source: .*|&\nMaintainer: $maintainer|" share/debian/control >"$package/../control"

cd "$package/../.."
printf 'wg (%s) unstable; urgency=medium\n\n  * CHANGELOG.md.gz lists the changes, and what to do when you upgrade.\n\n -- %s  %s\n' \
	"$version" "$maintainer" "$(date -R ${SOURCE_DATE_EPOCH:+-d "@$SOURCE_DATE_EPOCH"})" | tee "$docs/changelog" >debian/changelog
gzip -9n "$package"/usr/share/man/*/* "$docs/changelog" "$docs/CHANGELOG.md"
dpkg-shlibdeps debian/wg/usr/bin/*
dpkg-gencontrol -Pdebian/wg
(cd debian/wg && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zgzip --build debian/wg "$here"
