PREFIX ?= /usr/local
DESTDIR ?=

# The Swift runtime is linked in, so the binary runs without the toolchain.
RELEASE := swift build -c release --static-swift-stdlib
BINARY := .build/release/gridcall

.PHONY: run build test lint format bench soak clean build-packages test-packages bench-packages

run: build
	@$(BINARY) $(ARGS)

build: build-packages
	$(RELEASE) --product gridcall

test: test-packages
	swift test $(ARGS)

lint: build-packages
	swift format lint --strict --recursive --parallel Package.swift Sources Tests
	swift build -Xswiftc -warnings-as-errors

format:
	swift format --in-place --recursive --parallel Package.swift Sources Tests

bench: build bench-packages
	$(RELEASE) --product gridcall-bench
	.build/release/gridcall-bench $(ARGS)

soak: build test-packages
	$(RELEASE) --product gridcall-bench
	.build/release/gridcall-bench soak

clean:
	rm -rf .build

# Each of these gives the name of a Debian package if what it provides is missing.
unless-command = $(shell command -v $(1) >/dev/null 2>&1 || echo $(2))
ncurses = $(shell test -e /usr/include/curses.h || echo libncursesw5-dev)
true-colour = $(shell infocmp xterm-direct >/dev/null 2>&1 || echo ncurses-term)

# Installs the packages in $(1), saying so first, or prints the command where it cannot.
define install-packages
	@packages="$(strip $(1))"; [ -n "$$packages" ] || exit 0; \
	sudo=; [ "$$(id -u)" = 0 ] || sudo=sudo; \
	command="$${sudo:+sudo }apt-get update && $${sudo:+sudo }apt-get install -y --no-install-recommends $$packages"; \
	if command -v apt-get >/dev/null && { [ -z "$$sudo" ] || command -v sudo >/dev/null; }; then \
	  echo "Installing missing Debian packages: $$packages"; \
	  $$sudo apt-get update -qq; \
	  $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$packages && exit 0; \
	fi; \
	printf 'These packages are missing and could not be installed: %s\nOn Debian or Ubuntu, run: %s\n' \
	  "$$packages" "$$command" >&2; \
	exit 1
endef

# True colour is optional, so its package comes along with ncurses and is never a reason to stop by itself.
build-packages:
	$(call install-packages,$(if $(ncurses),$(ncurses) $(true-colour)))

test-packages:
	$(call install-packages,$(ncurses) $(true-colour) $(call unless-command,tmux,tmux) \
	  $(call unless-command,ffmpeg,ffmpeg) $(call unless-command,node,nodejs))

bench-packages: test-packages
	$(call install-packages,$(call unless-command,mpv,mpv))
