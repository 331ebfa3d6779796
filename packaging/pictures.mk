# The pictures' tests on a current libvips, beside the system's own, which `make test` uses.

VIPS := bin/vips-8.18

.PHONY: test-pictures

test-pictures: $(VIPS)/only/vips ## run the tests of pictures on libvips 8.18; needs micromamba
	@$(NEED) imagemagick
	export PATH="$(abspath $(VIPS))/only:$$PATH" && vips --version | grep '^vips-8\.18\.' && \
		RAPID_SEED=1995 go test -count 1 ./assets/picture ./assets/album

# Only these two go on the path. conda-forge's ImageMagick, which comes with them, cannot make the tests' files.
$(VIPS)/only/vips:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch libvips from conda-forge."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath $(VIPS)) --override-channels --channel conda-forge 'libvips=8.18'
	mkdir -p $(@D) && ln -sf ../bin/vipsheader ../bin/vips $(@D)
