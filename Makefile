# A thin front for CMake. `demo`, `test` and `lint` first install the Debian packages they lack.
#
#   make         build everything into build/
#   make demo    play the built-in game
#   make test    run the tests
#   make lint    run the linters and the layer check
#   make fuzz    fuzz each parser for FUZZ_SECONDS, or only those in FUZZ_TARGETS
#   make clean   remove what was built
#
# Set CMAKE_PREFIX_PATH to where Box2D 3 is installed to give the benchmark its box2d engine.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

INSTALL := scripts/install_packages.sh
CONFIGURE := cmake -S . -B build
BUILD := cmake --build build --parallel $(JOBS)

.PHONY: all demo test lint fuzz clean
.NOTPARALLEL:

all:
	$(CONFIGURE)
	$(BUILD)

demo:
	@$(INSTALL) build
	$(CONFIGURE)
	$(BUILD) --target hazumi_program
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	build/hazumi run
else
	build/hazumi run --headless --frames 600 --screenshot build/demo.png
	@echo "There is no display, so the demo ran headless. Its last frame is in build/demo.png"
endif

test:
	@$(INSTALL) build test
	$(CONFIGURE)
	$(BUILD)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure --no-tests=error

lint:
	@$(INSTALL) build test lint
	$(CONFIGURE)
	scripts/lint.sh build $(JOBS)
	scripts/check_layers.sh

FUZZ_SECONDS ?= 600

fuzz:
	@$(INSTALL) build fuzz
	cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DHAZUMI_FUZZ=ON -DHAZUMI_SANITIZE=ON \
	    -DHAZUMI_BENCH=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -g1"
	cmake --build build-fuzz --parallel $(JOBS) --target hazumi-fuzz test_fuzz.inputs
	tests/fuzz/run.sh build-fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

clean:
	rm -rf build build-sanitize build-threads build-fuzz
