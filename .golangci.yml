version: "2"
run:
  build-tags: [console, desktops, wine]
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    staticcheck:
      # avo programs are written to read like assembly.
      dot-import-whitelist:
        - github.com/mmcloughlin/avo/build
        - github.com/mmcloughlin/avo/operand
        - github.com/mmcloughlin/avo/reg
formatters:
  enable: [gofmt]
