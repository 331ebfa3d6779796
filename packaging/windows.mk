MINGW := x86_64-w64-mingw32
NEED_MINGW := scripts/need gcc-mingw-w64-x86-64
# The tag links the SDL that go-sdl2 bundles, so that no DLL has to be shipped.
FOR_WINDOWS := env GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$(MINGW)-gcc "GOFLAGS=-trimpath -tags=static"
BUNDLED_SDL = $(shell go list -m -f '{{.Dir}}' github.com/veandco/go-sdl2)/_libs
WINDOWS_PARTS := bin/windows
WINDOWS_LDFLAGS := -s -w -extldflags $(WINDOWS_PARTS)/resources.o

.PHONY: windows test-wine lint-windows

# Go cannot tell when the resources have changed, so the old programs are removed first.
windows: $(WINDOWS_PARTS)/resources.o ## cross-build dist/raymaze.scr and dist/raymaze.exe, with their notices
	@$(NEED_MINGW)
	@rm -f dist/raymaze.scr dist/raymaze.exe
	$(FOR_WINDOWS) go build -ldflags '$(WINDOWS_LDFLAGS) -H windowsgui' -o dist/raymaze.scr ./cmd/raymaze
	$(FOR_WINDOWS) go build -ldflags '$(WINDOWS_LDFLAGS)' -o dist/raymaze.exe ./cmd/raymaze
	sed '1d; /^\*\//,$$d' $(BUNDLED_SDL)/include/SDL2/SDL.h >$(WINDOWS_PARTS)/sdl.txt
	$(FOR_WINDOWS) scripts/notices SDL=$(WINDOWS_PARTS)/sdl.txt 'The MinGW-w64 runtime=/usr/share/doc/mingw-w64-common/copyright' | \
		sed 's/$$/\r/' >dist/NOTICES.txt

$(WINDOWS_PARTS)/resources.o: $(wildcard packaging/windows/raymaze.*) assets/art/icon.png cmd/raymaze/main.go
	@$(NEED_MINGW) imagemagick
	@mkdir -p $(@D)
	convert assets/art/icon.png -define icon:auto-resize=256,48,32,16 $(@D)/raymaze.ico
	$(MINGW)-windres -I $(@D) -I packaging/windows -D VERSION=$(VERSION) -D VERSION_NUMBERS=$$(echo $(VERSION).0 | tr . ,) \
		packaging/windows/raymaze.rc $@

test-wine: windows ## run the Windows programs under Wine and Xvfb (a minute)
	@$(NEED) xvfb xdotool openbox xrandr xdummy wine wine64
	go test -tags wine -count 1 -run Wine ./cmd/raymaze

# With -exec, go run builds the linter for this machine and only runs it for Windows.
lint-windows: ## run go vet and golangci-lint on the code as Windows sees it
	@$(NEED_MINGW)
	$(FOR_WINDOWS) go vet ./...
	$(subst go run,go run -exec '$(FOR_WINDOWS)',$(LINT)) run --build-tags static
