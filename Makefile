# `make example` and `make test` need Go, Python and make, but not LLVM.

PYTHON ?= python3
VENV := build/venv
PEER := build/peer
PYODIDE := build/pyodide
LITE := build/lite
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.7.0
GUEST := GOOS=wasip1 GOARCH=wasm

# One setting for all builds lets them share Go's cache.
export GOFLAGS := $(GOFLAGS) -trimpath

# Tests and examples run the module built from the sources, not the committed one.
export MLIRKIT_WASM := $(CURDIR)/build/mlirkit.wasm
export PYTHONPATH := $(CURDIR)/python

# The module carries this hash of its sources, as its bytes vary with Go's version.
SOURCE_LIST := {{if not .Standard}}{{range .GoFiles}}{{$$.Dir}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}
SOURCE_HASH = $(shell $(GUEST) go list -deps -f '$(SOURCE_LIST)' ./wasm/guest ./wasm/internal/tune | $(PYTHON) -c \
	'import hashlib, sys; print(hashlib.sha256(b"".join(open(p, "rb").read() for p in sys.stdin.read().splitlines() if p)).hexdigest())')

.PHONY: example test test-go test-python test-pyodide race cross wheel lint bench wasm extism module check-module generate

example: wasm $(VENV)/ready
	@$(VENV)/bin/python examples/reduction.py

test: test-go test-python

test-go: wasm
	go test ./...

test-python: wasm $(VENV)/ready
	$(VENV)/bin/python -m pytest -q

# Needs a C compiler, for the race detector alone.
race: wasm
	CGO_ENABLED=1 go test -race -run OneOfMany ./bindings/sandbox

cross:
	GOOS=windows GOARCH=amd64 go build ./examples/go/...
	GOOS=darwin GOARCH=arm64 go build ./examples/go/...

# These tests say nothing about the engine, and are slow under Pyodide.
NO_ENGINE := comparisons defined typing upstream_surface

# Needs Node and Chromium too.
test-pyodide: wheel $(PYODIDE)/ready $(LITE)/ready
	cp python/tests/pyodide/*.js $(PYODIDE)
	node $(PYODIDE)/node.js . build/wheel/dist/*.whl $(PYODIDE)/packages $(NO_ENGINE:%=--ignore=python/tests/test_%.py)
	node $(PYODIDE)/browser.js . build/wheel/dist/*.whl $(PYODIDE)/packages
	$(LITE)/venv/bin/python python/tests/pyodide/lite_site.py $(LITE) $(PYODIDE)/node_modules/pyodide
	node $(PYODIDE)/lite.js $(LITE)/site build/wheel/dist/*.whl examples/*.ipynb

# Builds build/wheel/dist/*.whl, with the module under test in it.
wheel: wasm $(VENV)/ready
	rm -rf build/wheel && mkdir -p build/wheel/python build/wheel/wasm
	cp pyproject.toml README.md LICENSE LICENSE-GO NOTICE .gitignore build/wheel
	cp -R python/mlirkit build/wheel/python && cp build/mlirkit.wasm build/wheel/wasm
	$(VENV)/bin/pip wheel -q --disable-pip-version-check --no-deps -w build/wheel/dist build/wheel

lint: $(VENV)/ready
	@unformatted=$$(gofmt -l bindings core examples internal wasm); test -z "$$unformatted" || { echo "gofmt: $$unformatted"; exit 1; }
	go vet ./...
	$(GUEST) go vet ./wasm/guest ./wasm/extism
	GOBIN="$(CURDIR)/build/bin" go install $(STATICCHECK)
	build/bin/staticcheck ./...
	$(GUEST) build/bin/staticcheck ./wasm/guest ./wasm/extism
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

bench: wasm $(VENV)/ready $(PEER)/ready
	$(VENV)/bin/python -m compileall -q python/mlirkit # as pip does when it installs
	$(VENV)/bin/python python/benchmarks/compare.py --peer-python $(PEER)/bin/python $(BENCH_OPTIONS)

# Builds the module to a path that git ignores. The rename spares running readers.
wasm:
	@$(GUEST) go build -buildmode=c-shared -buildvcs=false \
		-ldflags='-w -buildid= -X main.sourceHash=$(SOURCE_HASH)' -o build/draft-$$$$.wasm ./wasm/guest \
		&& go run ./wasm/internal/cmd/tune build/draft-$$$$.wasm && mv build/draft-$$$$.wasm build/mlirkit.wasm

# Builds and tunes the Extism plugin, build/mlirkit-extism.wasm.
extism:
	@go run ./wasm/internal/cmd/build-extism

# Refreshes the committed module. It is large: do this only just before a push to main.
module: wasm
	cp build/mlirkit.wasm wasm/mlirkit.wasm

check-module:
	@hash='$(SOURCE_HASH)'; test -n "$$hash" && grep -qa "$$hash" wasm/mlirkit.wasm \
		|| { echo "wasm/mlirkit.wasm is stale: run make module"; exit 1; }

# Needs llvm-tblgen-22 and MLIR's .td files. DIALECT=NAME imports only that schema.
generate:
	$(PYTHON) python/tools/import_schemas.py $(DIALECT)
	go run ./bindings/internal/cmd/gen-python
	go run ./bindings/internal/cmd/gen-go
	go run ./bindings/internal/cmd/gen-extism

$(VENV)/ready: python/requirements-dev.txt
	@$(PYTHON) -m venv $(VENV)
	@$(VENV)/bin/pip install -q --disable-pip-version-check -r $< >&2
	@touch $@

$(PYODIDE)/ready: python/tests/pyodide/package.json python/tests/pyodide/requirements.txt | $(VENV)/ready
	rm -rf $(PYODIDE) && mkdir -p $(PYODIDE) && cp $< $(PYODIDE)
	cd $(PYODIDE) && npm install --silent --no-audit --no-fund
	$(VENV)/bin/pip install -q --disable-pip-version-check --no-compile --target $(PYODIDE)/packages --only-binary :all: \
		--python-version 3.14 --ignore-requires-python --platform pyemscripten_2026_0_wasm32 -r python/tests/pyodide/requirements.txt
	@touch $@

$(LITE)/ready: python/tests/pyodide/lite-requirements.txt python/tests/pyodide/lite-kernel.txt
	rm -rf $(LITE) && $(PYTHON) -m venv $(LITE)/venv
	$(LITE)/venv/bin/pip install -q --disable-pip-version-check -r $<
	$(LITE)/venv/bin/pip download -q --disable-pip-version-check --no-deps -d $(LITE)/wheels --only-binary :all: \
		--python-version 3.14 --ignore-requires-python --platform pyemscripten_2026_0_wasm32 -r python/tests/pyodide/lite-kernel.txt
	@touch $@

$(PEER)/ready:
	$(PYTHON) -m venv $(PEER)
	$(PEER)/bin/pip install -q --disable-pip-version-check jaxlib==0.9.0
	@touch $@
