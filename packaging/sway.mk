SWAY_ROOT := $(abspath bin/sway)
SWAY_PACKAGES := sway,swaybg,swaylock,grim,wtype,login,passwd,fonts-dejavu-core,libsdl2-2.0-0,libvips-tools
SWAY_MOUNTS := mount -t proc proc $(SWAY_ROOT)/proc; mount -t tmpfs tmpfs $(SWAY_ROOT)/dev/shm

.PHONY: test-sway

# The mounts are in a namespace of the tests' own, and end with them.
test-sway: $(SWAY_ROOT)/.done ## test hot-plug, locks and the wallpaper on Debian 13's sway 1.10; needs root and Debian
	@$(NEED)
	rm -rf $(SWAY_ROOT)/tmp/*
	RAYMAZE_TEST_SWAY=$(SWAY_ROOT) unshare --mount sh -ec '$(SWAY_MOUNTS); exec "$$@"' sh \
		go test -tags hosts,sway -count 1 -parallel 4 -run LaterSway ./cmd/raymaze $(ARGS)

# Inside it, nobody has a password for swaylock to check. The go.mod keeps Go's tools out of the folder.
$(SWAY_ROOT)/.done:
	@scripts/need mmdebstrap
	rm -rf $(SWAY_ROOT)
	mkdir -p bin && echo 'module ignored' >bin/go.mod
	mmdebstrap --variant=apt --include=$(SWAY_PACKAGES) trixie $(SWAY_ROOT)
	echo nobody:labyrinth | chroot $(SWAY_ROOT) chpasswd
	touch $@
