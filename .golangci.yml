version: "2"
run:
  build-tags: [console, desktops, wine]
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
formatters:
  enable: [gofmt]
