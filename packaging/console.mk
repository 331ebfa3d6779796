MACHINE := bin/console
MODULES := drm drm_kms_helper ttm drm_ttm_helper drm_vram_helper bochs evdev psmouse

.PHONY: test-console

# The machine holds just the libraries that the program is linked with: no Mesa, and nothing to load later.
test-console: build $(MACHINE)/vmlinuz ## test the console by DRM and by fbdev, on Debian's kernel in qemu
	@scripts/need qemu-system-x86 busybox-static cpio
	install -D packaging/console-init $(MACHINE)/root/init
	install -D -t $(MACHINE)/root/bin /bin/busybox bin/raymaze
	ldd bin/raymaze | grep -o '/[^ ]*' | xargs cp -L --parents -t $(MACHINE)/root
	cd $(MACHINE)/root && find . | cpio --quiet -o -H newc -R 0:0 >../initrd
	RAYMAZE_TEST_MACHINE=$(abspath $(MACHINE)) go test -tags console -count 1 -run Console ./cmd/raymaze $(ARGS)

$(MACHINE)/vmlinuz:
	rm -rf $(MACHINE) && mkdir -p $(MACHINE)/root
	$(if $(filter 0,$(shell id -u)),apt-get update -qq || true)
	cd $(MACHINE) && apt-get download -qq -o APT::Sandbox::User=$$(id -un) $$(apt-cache depends linux-image-amd64 | awk '/Depends: linux-image/ { print $$2 }')
	cd $(MACHINE) && dpkg-deb --fsys-tarfile *.deb | tar -x -C root --wildcards --transform 's|.*/||' '*/vmlinuz-*' $(MODULES:%='*/%.ko*') && rm *.deb
	find $(MACHINE)/root -name '*.xz' -exec unxz {} +
	mv $(MACHINE)/root/vmlinuz-* $@
