# The targets that test, lint and measure. The Makefile includes this file.

.PHONY: deps deps-dev programs check test test-long test-wars test-nations test-browser test-sanitized test-clang lint lint-format lint-tidy \
	lint-warnings lint-shell lint-pages lint-python lint-manual lint-layers lint-package bench board-figures fuzz

UNIT_SOURCES = $(wildcard tests/unit/*.c)
FUZZ_SOURCES = $(wildcard tests/fuzz/*.c)
C_FILES = $(wildcard lib/*/*.[ch] lib/*/*/*.[ch] lib/*/*/*/*.[ch] cmd/*/*.[ch] tests/*/*.[ch])
SCRIPTS = .ci/run $(wildcard lib/*/*.sh tests/*.sh tests/*.bash tests/*.bats tests/*/*.sh \
	share/*/*.sh share/completions/*.bash)
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_SECONDS ?= 300

deps:
	@sh tests/packages.sh install build test

deps-dev:
	@sh tests/packages.sh install build test lint bench browser

programs: all $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/unit/%)

$(BUILD)/unit/%: $(BUILD)/tests/unit/%.o $(BUILD)/libwg.a
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(WG_LIBS) $(LDLIBS)

-include $(UNIT_SOURCES:%.c=$(BUILD)/%.d) $(FUZZ_SOURCES:%.c=$(BUILD)/%.d)

# A file that is named is run whole.
TAGS ?= $(if $(TESTS),,!long)

test: programs
	@WG_BUILD="$(abspath $(BUILD))" WG_TAGS='$(TAGS)' bash tests/run.sh $(TESTS)

check: test

test-long: programs
	$(MAKE) TAGS=long test

# Each seed's war is two years of random orders, checked after every week.
test-wars: $(BUILD)/unit/wars
	printf '%s\n' 'small 300' 'europe 120' 'america 120' | xargs -P "$$(nproc)" -L 1 $<

# Each fails if the computer falls short of the figures in wg-campaign-rules(7).
test-nations: $(BUILD)/unit/nations
	for games in '200 computer' '100 raid' '40 rush' '40 dig-in' '40 still'; do \
		printf '%s\n' "europe $$games" "america $$games"; done | xargs -P "$$(nproc)" -L 1 $<

# Its screenshots are for a person to look at.
test-browser: all
	PATH="$(abspath $(BUILD))/bin:$$PATH" WG_SCREENSHOTS="$(abspath $(BUILD))/screenshots" \
		/usr/bin/python3 -B -m unittest discover tests/browser

test-sanitized:
	WG_SANITIZED=1 $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' TAGS= test

# The seed catalogue must come out the same from another compiler.
test-clang:
	$(MAKE) BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' TESTS=tests/seeds.bats test

lint: lint-format lint-warnings lint-tidy lint-shell lint-pages lint-python lint-manual lint-layers lint-package

lint-format:
	clang-format --dry-run --Werror $(C_FILES)

lint-warnings:
	$(MAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' programs

lint-tidy:
	@echo clang-tidy
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P "$$(nproc)" -I {} \
		clang-tidy --quiet {} -- $(WG_CPPFLAGS) -Icmd -std=gnu11 -fno-caret-diagnostics

lint-shell:
	shellcheck --external-sources $(SCRIPTS)

# Only Debian's own node finds the modules of its eslint without NODE_PATH.
lint-pages:
	tsc --allowJs --checkJs --noEmit --strict --target es2019 share/pages/*.js
	NODE_PATH=/usr/share/nodejs eslint --format unix --max-warnings 0 share/pages/*.js share/seat/*.js
	tsc --allowJs --checkJs --noEmit --strict --target es2019 share/seat/*.js

lint-python:
	flake8 --max-line-length 120 tests

lint-manual:
	mandoc -T lint -W warning $(MANUALS)

lint-layers: all
	CC='$(CC) $(CPPFLAGS)' sh tests/layers.sh $(BUILD)

lint-package: lint-layers
	$(MAKE) deb
	lintian --allow-root --fail-on error wg_$(VERSION)_*.deb

bench: all
	@PATH="$(abspath $(BUILD))/bin:$$PATH" bash tests/bench/run.sh

board-figures: programs
	@for style in quick rush stand-off grab careful; do \
		echo "$$style: $$($(BUILD)/unit/board_styles 10 $$style)"; done
	@PATH="$(abspath $(BUILD))/bin:$$PATH" bash tests/bench/even.sh 40
	@PATH="$(abspath $(BUILD))/bin:$$PATH" bash tests/bench/board_losses.sh 200
	@for name in $(basename $(notdir $(wildcard share/boards/*))); do echo $$name; \
		$(BUILD)/bin/wg-board trials $$name --trials 10000 --seed figures --text; \
		$(BUILD)/bin/wg-board trials $$name --trials 40 --seed figures --text --skill strong; done

fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(FUZZ_SOURCES:tests/fuzz/%.c=$(BUILD)/fuzz/targets/%)
	bash tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS)

$(BUILD)/targets/%: $(BUILD)/tests/fuzz/%.o $(BUILD)/libwg.a
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(WG_LIBS) $(LDLIBS)
