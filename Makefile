# These flags make the first build of go-sdl2 several times quicker. Its C is only glue.
export CGO_CFLAGS ?= -O1 -DSDL_DISABLE_IMMINTRIN_H

VERSION := $(shell sed -n 's/^const version = "\(.*\)"/\1/p' cmd/raymaze/main.go)
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NEED := scripts/check-go && scripts/need cc pkg-config sdl2 x11 xcb wayland xkbcommon vips
FOR_TESTS := xvfb xdotool openbox setxkbmap ffmpeg imagemagick
FOR_HOSTS := i3 xrandr xdummy xcompmgr xscreensaver xsecurelock sway swaybg sway-backgrounds swayidle swaylock \
	xwayland grim wtype dbus gio xdg-autostart
SOURCES := agent assets cmd maze raycast
COMPAT := bin/sdl2-compat
GENERATOR := raycast/internal/kernel/gen

.PHONY: build run test test-hosts test-race test-kernels test-compat lint bench soak fuzz generate clean help

build: ## write bin/raymaze
	@$(NEED)
	go build -trimpath -o bin/raymaze ./cmd/raymaze

run: build ## open the maze in a window; pass options as ARGS="--map"
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then bin/raymaze $(ARGS); else \
		echo "There is no display, so here is the benchmark, and a frame in bin/raymaze.png."; \
		bin/raymaze --benchmark --headless $(ARGS) && bin/raymaze --screenshot bin/raymaze.png $(ARGS); fi

test: ## run the quick tests, with real windows under Xvfb and openbox
	@$(NEED) $(FOR_TESTS)
	RAPID_SEED=1995 go test ./...

# The tag adds tests to those of make test, so this names the new ones.
test-hosts: ## run the tests under i3, sway, saver hosts and locks, which it installs (minutes)
	@$(NEED) $(FOR_TESTS) $(FOR_HOSTS)
	go test -tags hosts -parallel 4 -run "^($$(grep -l '^//go:build linux && hosts$$' cmd/raymaze/*_test.go | \
		xargs sed -n 's/^func \(Test[A-Za-z0-9]*\).*/\1/p' | paste -s -d '|'))$$" ./cmd/raymaze $(ARGS)

test-race: ## run the tests of what has threads under the race detector
	@$(NEED) imagemagick
	RAPID_SEED=1995 go test -race -short ./raycast ./assets ./cmd/internal/show/stage ./cmd/internal/load

test-kernels: ## run the renderer's tests as a Core 2 and as an arm64, under qemu-user
	@scripts/need qemu-user
	RAPID_SEED=1995 GOARCH=amd64 go test -exec "qemu-x86_64 -cpu core2duo" ./raycast/...
	RAPID_SEED=1995 GOARCH=arm64 go test -exec qemu-aarch64 ./raycast/...

test-compat: $(COMPAT)/lib/libSDL3.so.0 ## run the tests of real windows on sdl2-compat, which Arch and Fedora ship; needs micromamba
	@$(NEED) $(FOR_TESTS) $(FOR_HOSTS)
	RAYMAZE_TEST_SDL=$(abspath $(COMPAT))/lib go test -tags hosts -count 1 ./cmd/raymaze

$(COMPAT)/lib/libSDL3.so.0:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch sdl2-compat from conda-forge."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath $(COMPAT)) --override-channels --channel conda-forge 'sdl2>=2.32.50'

lint: ## run gofmt, go vet, golangci-lint and our own rules for plain code
	@$(NEED)
	@unformatted=$$(gofmt -l $(SOURCES)); [ -z "$$unformatted" ] || { echo "Run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	$(LINT) run
	go run ./cmd/internal/dev/plain $(SOURCES)
	cd $(GENERATOR) && go vet . && $(LINT) run

bench: build ## time every feature and kernel set, beside maze3d where it is installed (minutes)
	@$(NEED) xvfb xrandr ffmpeg
	go run ./cmd/internal/dev/survey bin/raymaze

soak: build ## watch memory for 20 minutes of resizes and fullscreen toggles
	@$(NEED) xvfb xdotool openbox
	go run ./cmd/internal/dev/survey -soak 20m bin/raymaze

fuzz: ## fuzz each of our parsers for FUZZTIME
	for target in $$(go test -list Fuzz ./cmd/internal/options | grep ^Fuzz); do \
		go test ./cmd/internal/options -run '^$$' -fuzz "^$$target$$" -fuzztime $(or $(FUZZTIME),3m) || exit; done

generate: ## redraw the art, and rewrite the assembly and all else that is generated
	@$(NEED) wayland-protocols plasma-wayland-protocols librust-wayland-protocols-dev
	go generate ./...

clean: ## remove what was built
	rm -rf bin dist

help: ## list these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 14

include $(wildcard packaging/*.mk)
