ARM64 := aarch64-linux-gnu
SYSROOT := $(abspath bin/arm64)
SYSROOT_PACKAGES := libsdl2-dev,libx11-dev,libxcb1-dev,libwayland-dev,libxkbcommon-dev
FOR_ARM64 := env GOARCH=arm64 CGO_ENABLED=1 CC=$(ARM64)-gcc CGO_CFLAGS="$(CGO_CFLAGS) --sysroot=$(SYSROOT)" CGO_LDFLAGS=--sysroot=$(SYSROOT) \
	PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) PKG_CONFIG_LIBDIR=$(SYSROOT)/usr/lib/$(ARM64)/pkgconfig:$(SYSROOT)/usr/share/pkgconfig

.PHONY: deb-arm64 test-arm64

deb-arm64: build $(SYSROOT)/.done ## on Debian, cross-build the package for a Raspberry Pi or another 64-bit Arm
	@scripts/need gcc-$(ARM64)
	$(FOR_ARM64) go build -trimpath -o bin/raymaze-arm64 ./cmd/raymaze
	$(call pack_deb,arm64,bin/raymaze-arm64,$(ARM64)-)

# The libraries of this machine's own release, unpacked but not installed. The go.mod keeps Go's tools out of the folder.
$(SYSROOT)/.done:
	@scripts/need mmdebstrap
	rm -rf $(SYSROOT)
	mkdir -p bin && echo 'module ignored' >bin/go.mod
	. /etc/os-release && mmdebstrap --variant=extract --arch=arm64 --skip=check/qemu --include=$(SYSROOT_PACKAGES) $$VERSION_CODENAME $(SYSROOT)
	touch $@

# The packages that reach a window system, directly or not, need cgo. The console uses it only where it can be had.
without_cgo = $(shell go list -f '{{.ImportPath}} {{.Deps}}' ./... | grep -v runtime/cgo | cut -d' ' -f1) raymaze/cmd/internal/display/console
# Under qemu-user a test cannot start itself again, as these do: for a decoder, or for a full disk.
restarting = raymaze/assets/picture raymaze/assets/album raymaze/cmd/internal/export

test-arm64: deb-arm64 ## under qemu-user, run the tests that need no cgo, and hold the arm64 package's pictures to this machine's (minutes)
	@scripts/need qemu-user
	RAPID_SEED=1995 GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 -short -timeout 30m $(filter-out $(restarting),$(without_cgo))
	dpkg-deb -x dist/raymaze_$(VERSION)_arm64.deb $(SYSROOT)
	for show in "--at 9" "--at 50" "--at 1 --light --map" "--at 34 --filter nearest --wall fractal1 --scale 2" "--at 20 --mode 2d" \
		"--at 9 --theme dungeon"; do \
		bin/raymaze --config /dev/null --seed 992 $$show --screenshot bin/native.png && \
		qemu-aarch64 -L $(SYSROOT) $(SYSROOT)/usr/bin/raymaze --config /dev/null --seed 992 $$show --screenshot bin/arm64.png && \
		cmp bin/native.png bin/arm64.png || exit; done
