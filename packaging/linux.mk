PREFIX ?= /usr/local

# Saver hosts look only in the folders that they were built with, whatever PREFIX is.
HACKDIR ?= $(firstword $(wildcard /usr/libexec/xscreensaver /usr/lib/xscreensaver) /usr/libexec/xscreensaver)
HACKCONFDIR ?= /usr/share/xscreensaver/config

# A package for your own machine needs no more than your login.
MAINTAINER ?= $(shell git config user.name || id -un) <$(shell git config user.email || echo "$$(id -un)@localhost")>

# These call $1 for each file that is installed, with its place, its source and how it gets there.
define own_files
$(call $1,$(PREFIX)/bin/raymaze,bin/raymaze,install -m 755)
$(call $1,$(PREFIX)/share/man/man6/raymaze.6,packaging/raymaze.6,install -m 644)
$(call $1,$(PREFIX)/share/doc/raymaze/examples/raymaze-kiosk.service,packaging/raymaze-kiosk.service,install -m 644)
$(call $1,$(PREFIX)/share/icons/hicolor/256x256/apps/raymaze.png,assets/art/icon.png,install -m 644)
$(call $1,$(PREFIX)/share/applications/raymaze.desktop,packaging/raymaze.desktop,install -m 644)
$(call $1,$(PREFIX)/share/applications/raymaze-settings.desktop,packaging/raymaze-settings.desktop,install -m 644)
$(call $1,$(PREFIX)/share/applications/screensavers/raymaze.desktop,packaging/screensaver.desktop,install -m 644)
endef
define host_files
$(call $1,$(HACKDIR)/raymaze,packaging/hack.sh,$(fill_in_prefix))
$(call $1,$(HACKCONFDIR)/raymaze.xml,packaging/raymaze.xml,install -m 644)
endef

fill_in_prefix = sh -c 'sed "s|@PREFIX@|$(PREFIX)|" "$$0" | install -m 755 /dev/stdin "$$1"'
put_file = @umask 022 && mkdir -p "$$(dirname "$(DESTDIR)$1")" && $3 "$2" "$(DESTDIR)$1" && echo "Installed $(DESTDIR)$1"
remove_file = rm -f "$(DESTDIR)$1"

# Without root, an install under one's own PREFIX goes ahead without the hosts' files.
hosts_writable = $(or $(DESTDIR),$(shell [ "$$(id -u)" = 0 ] || [ -w "$(HACKDIR)" ] && echo yes))
hosts_skipped = @echo "Skipped $(HACKDIR) and $(HACKCONFDIR), which need root; see docs/saver.md."

.PHONY: install uninstall deb dist

# Built only when out of date, so that `sudo make install` after `make` needs no Go.
bin/raymaze: go.mod $(shell find agent assets cmd maze raycast -type f \( -name '*.go' -o -name '*.[chs]' -o -path 'assets/art/*' \) ! -name '*_test.go')
	@command -v go >/dev/null || { echo "Go is not on the PATH. Run make as yourself first."; exit 1; }
	$(MAKE) build

install: bin/raymaze ## install under PREFIX, and where the saver hosts look; takes DESTDIR
	$(call own_files,put_file)
	$(if $(hosts_writable),$(call host_files,put_file),$(hosts_skipped))

uninstall: ## remove what install put there
	$(call own_files,remove_file)
	$(if $(hosts_writable),$(call host_files,remove_file),$(hosts_skipped))

# This packs the program $2 for the architecture $1, with the tools whose names start with $3.
define pack_deb
	@scripts/need dpkg-dev
	rm -rf dist/deb
	$(MAKE) install DESTDIR=dist/deb/root PREFIX=/usr HACKDIR=/usr/libexec/xscreensaver
	$3strip --remove-section=.comment -o dist/deb/root/usr/bin/raymaze $2
	packaging/debian/pack dist/deb $(VERSION) $1
	rm -rf dist/deb
endef

deb deb-arm64: export MAINTAINER := $(MAINTAINER)
deb: build ## write a Debian package to dist/; takes MAINTAINER="Name <address>"
	$(call pack_deb,$$(dpkg --print-architecture),bin/raymaze,)

dist: deb deb-arm64 windows ## on Debian for amd64, write all the packages to dist/, with checksums
	@scripts/need zip
	cd dist && rm -f raymaze-$(VERSION)-windows.zip && zip -q -X raymaze-$(VERSION)-windows.zip raymaze.scr raymaze.exe NOTICES.txt
	cd dist && sha256sum raymaze_$(VERSION)_*.deb raymaze-$(VERSION)-windows.zip >SHA256SUMS
