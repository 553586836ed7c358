# A thin front for CMake. A named target first installs the Debian packages that it lacks.
#
#   make                build everything into build/
#   make demo           play the built-in game
#   make test           run the tests
#   make clean          remove what was built
#
#   make install        install under PREFIX, by default /usr/local; DESTDIR works too
#   make uninstall      remove what the last `make install` installed
#   make package        make a .deb and a tarball in build-package/
#
#   make lint           run the linters and the layer check
#   make coverage       print the share of the library's lines that its tests run
#   make fuzz           fuzz each parser for FUZZ_SECONDS, or only those in FUZZ_TARGETS
#   make cross-test     run the libraries on other platforms, or only those in BUILDS
#   make package-test   try the packages, and FetchContent, as a stranger would
#
# Set CMAKE_PREFIX_PATH to where Box2D 3 is installed to give the benchmark its box2d engine.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

INSTALL := scripts/install_packages.sh
CONFIGURE := cmake -S . -B build
BUILD := cmake --build build --parallel $(JOBS)

.PHONY: all demo test lint coverage fuzz cross-test clean
.PHONY: install uninstall package package-test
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

coverage:
	@$(INSTALL) build test
	scripts/coverage.sh build-coverage $(JOBS)

FUZZ_SECONDS ?= 600

fuzz:
	@$(INSTALL) build fuzz
	cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DHAZUMI_FUZZ=ON -DHAZUMI_SANITIZE=ON \
	    -DHAZUMI_BENCH=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -g1"
	cmake --build build-fuzz --parallel $(JOBS) --target hazumi-fuzz test_fuzz.inputs
	tests/fuzz/run.sh build-fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

install:
	@$(INSTALL) build
	$(CONFIGURE)
	$(BUILD) --target hazumi_installed
	cmake --install build --prefix "$(PREFIX)"
	sed 's|^|$(DESTDIR)|' build/install_manifest.txt >build/installed.txt
	rm -f build/install_manifest.txt
ifeq ($(DESTDIR)$(shell id -u),0)
	-ldconfig
endif

uninstall:
	cmake -Dlist=build/installed.txt -P cmake/package/uninstall.cmake

# In a folder of its own, so that no option of a developer's build gets into a release.
package:
	@$(INSTALL) build package
	cmake -S . -B build-package -DHAZUMI_TESTS=OFF -DHAZUMI_BENCH=OFF -DHAZUMI_EXAMPLES=OFF \
		-DCMAKE_INSTALL_LIBDIR:PATH=lib
	cmake --build build-package --parallel $(JOBS)
	cd build-package && cpack -G TGZ
ifneq ($(shell command -v dpkg),)
	cmake build-package -DCMAKE_INSTALL_LIBDIR:PATH=lib/$$(dpkg-architecture -q DEB_HOST_MULTIARCH)
	cd build-package && cpack -G DEB
endif

package-test: package
	@$(INSTALL) test release
	CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) tests/package/try_release.sh build-package

cross-test:
	@$(INSTALL) cross
	JOBS=$(JOBS) tests/cross/run.sh $(BUILDS)

clean:
	rm -rf build build-coverage build-cross build-package build-sanitize build-threads build-fuzz
