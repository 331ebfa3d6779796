TRIXIE := bin/trixie
TRIXIE_PACKAGES := xfce4-screensaver,xfconf,dbus,python3-gi,gir1.2-gtk-3.0,gir1.2-libxfce4util-1.0,gir1.2-xfconf-0,fonts-dejavu-core,libsdl2-2.0-0,libvips-tools
TRIXIE_PACKAGES := $(TRIXIE_PACKAGES),mate-screensaver,dconf-service,libglib2.0-bin

.PHONY: test-desktops

test-desktops: build $(TRIXIE)/.done ## test on GNOME, KWin, Xfce and MATE, which it installs; needs root and Debian (minutes)
	@$(NEED) $(FOR_TESTS) $(FOR_HOSTS) gnome-shell kwin-wayland xfwm4 xfdesktop4 dconf-service
	RAYMAZE_TEST_TRIXIE=$(abspath $(TRIXIE)) go test -exec "unshare -m" -tags desktops,hosts -count 1 -timeout 30m -run Desktop ./cmd/raymaze $(ARGS)

# Debian 12 has no xfce4-screensaver, and an old sway. The go.mod keeps Go's tools out of the folder.
$(TRIXIE)/.done:
	@scripts/need mmdebstrap
	rm -rf $(TRIXIE)
	mkdir -p bin && echo 'module ignored' >bin/go.mod
	mmdebstrap --variant=apt --include=$(TRIXIE_PACKAGES) trixie $(TRIXIE)
	touch $@
